import type { GameService } from '../service/game-service.js';
import { findGameToRate, keepRating, type SoloGameKey } from '../service/history/ratings.js';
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
  readonly #waiting = new Map<string, SoloGameKey>();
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

  request(games: readonly SoloGameKey[]): void {
    const wasIdle = this.#waiting.size === 0;
    for (const game of games) if (this.#waiting.size < MAX_WAITING) this.#waiting.set(game.id, game);
    if (wasIdle) this.#working = this.#work();
  }

  keep(game: SoloGameKey, analysis: Analysis): Promise<void> {
    const ordering = { key: game.serverId, part: game.memberId };
    return this.#service.run((context) => keepRating(context, game, analysis), ordering);
  }

  /** Drops every game, the one under way too, so that shutting down need not wait for an analysis. */
  stop(): void {
    this.#waiting.clear();
  }

  async #work(): Promise<void> {
    for (const game of this.#waiting.values()) {
      // After `stop`, a failure only means that the coach or the database has closed.
      await this.#rate(game).catch((error: unknown) => {
        if (this.#waiting.has(game.id)) this.#report(error);
      });
      this.#waiting.delete(game.id);
    }
  }

  async #rate(key: SoloGameKey): Promise<void> {
    const game = await this.#service.run((context) => findGameToRate(context, key));
    if (!game) return;
    const coached = await this.#coach.analyze(game, game.language);
    if (!coached.refusal) await this.keep(key, coached.analysis);
    // A coach that is behind is left to the members who are waiting, until the next request.
    else if (coached.refusal.code === 'coach-busy') this.stop();
    else throw 'cause' in coached.refusal ? coached.refusal.cause : new Error('The coach ran out of time for a game.');
  }
}
