import type { GameView } from '../game/view.js';
import type { Caller } from '../service/context.js';
import type { GameService } from '../service/game-service.js';
import type { ShownGame } from '../service/play/showing.js';
import { swapBoard } from '../service/play/tidy.js';
import { publicly, type Draft, type Render } from './draft.js';
import type { Poster } from './poster.js';
import type { Sent } from './request.js';

/** Where a board is, and whether the bot may reach into that channel by itself. */
interface Whereabouts {
  caller: Caller;
  canPost: boolean;
}

const REPLIES_REMEMBERED = 10_000;

/** Keeps a game to one board in its channel. */
export class Boards {
  readonly #service: GameService;
  readonly #poster: Poster;
  /** Each open game's latest reply. Its token deletes it without using up the bot's requests, and is never stored. */
  readonly #replies = new Map<string, Sent>();

  constructor(service: GameService, poster: Poster) {
    this.#service = service;
    this.#poster = poster;
  }

  /** A public reply that shows a board. With `stays`, it says more than that, and so is not removed in its turn. */
  show(where: Whereabouts, { game, tidy }: ShownGame, render: Render, { stays = false } = {}): Draft {
    const run = async (sent: Sent | null): Promise<void> => {
      const own = stays ? null : sent;
      if (tidy) await this.#replace(where, game, own?.messageId ?? null, own);
      else this.#remember(game, own);
    };
    return publicly(async (t) => ({ ...(await render(t)), afterwards: { needsId: tidy, onlyTidies: tidy, run } }));
  }

  /** Notes a board that was posted in the bot's own name. */
  async posted(where: Whereabouts, game: GameView, messageId: string): Promise<void> {
    await this.#replace(where, game, messageId, null);
  }

  /** Removes the latest board of a game that is over, tidy or not. */
  async remove(where: Whereabouts, game: GameView): Promise<void> {
    const reply = this.#replies.get(game.id);
    if (!(await this.#replace(where, game, null, null))) await reply?.remove();
  }

  /** Returns whether there was a board to remove. */
  async #replace(
    { caller, canPost }: Whereabouts,
    game: GameView,
    messageId: string | null,
    sent: Sent | null,
  ): Promise<boolean> {
    const { serverId, channelId } = caller;
    const progress = game.guesses.length + Number(game.over) + Number(game.status === 'cancelled');
    const board = { serverId, gameId: game.id, messageId, progress, over: game.over };
    const surplus = await this.#service.run((context) => swapBoard(context, board), { key: serverId, part: game.id });

    const isOutdated = surplus !== null && surplus === messageId;
    const reply = isOutdated ? sent : this.#replies.get(game.id);
    if (!isOutdated) this.#remember(game, sent);
    if (surplus === null) return false;
    const removed = reply?.messageId === surplus && (await reply.remove());
    if (!removed && canPost) await this.#poster.delete({ channelId, messageId: surplus });
    return true;
  }

  #remember({ id, status }: GameView, sent: Sent | null): void {
    this.#replies.delete(id);
    // A lost daily can still be cancelled.
    if (sent && status !== 'won') this.#replies.set(id, sent);
    const [oldest] = this.#replies.size > REPLIES_REMEMBERED ? this.#replies.keys() : [];
    if (oldest !== undefined) this.#replies.delete(oldest);
  }
}
