import type { Game } from '../game/game.js';
import type { GameService } from '../service/game-service.js';
import { keepRating } from '../service/history/ratings.js';
import type { Analysis } from '../solver/analysis.js';
import type { Coach } from '../solver/coach/coach.js';

/** About a minute's work. A game that finds no room is asked for again with its player's next stats. */
const MAX_WAITING = 600;

/**
 * Has the coach rate solo games in the background. An analysis costs many times what its whole game did, so a game is
 * rated only once somebody asks for its player's stats. They go one at a time, which leaves the coach's queue to the
 * members who are waiting for a reply.
 */
export class Rater {
  readonly #service: GameService;
  readonly #coach: Pick<Coach, 'analyze'>;
  readonly #report: (error: unknown) => void;
  /** By ID, in the order of asking. A game stays until it is done. */
  readonly #waiting = new Map<string, Game>();
  #working: Promise<void> = Promise.resolve();

  constructor(service: GameService, coach: Pick<Coach, 'analyze'>, report: (error: unknown) => void) {
    this.#service = service;
    this.#coach = coach;
    this.#report = report;
  }

  /** Resolves when no game is waiting. It never rejects. */
  get idle(): Promise<void> {
    return this.#working;
  }

  request(games: readonly Game[]): void {
    const wasIdle = this.#waiting.size === 0;
    for (const game of games) if (this.#waiting.size < MAX_WAITING) this.#waiting.set(game.id, game);
    if (wasIdle) this.#working = this.#work();
  }

  keep({ id, serverId, starterId }: Pick<Game, 'id' | 'serverId' | 'starterId'>, analysis: Analysis): Promise<void> {
    const ordering = { key: serverId, part: starterId ?? '' };
    return this.#service.run((context) => keepRating(context, serverId, id, analysis), ordering);
  }

  async #work(): Promise<void> {
    for (const game of this.#waiting.values()) {
      const { words, guesses, rules, language } = game;
      const played = { answer: words[0], guesses: guesses.map(({ word }) => word), rules };
      const coached = await this.#coach.analyze(played, language);
      // A coach that is busy, failing or closed is left in peace until the next request.
      if (coached.refusal) return this.#waiting.clear();
      await this.keep(game, coached.analysis).catch(this.#report);
      this.#waiting.delete(game.id);
    }
  }
}
