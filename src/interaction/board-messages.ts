import type { GameView } from '../game/view.js';
import type { Caller } from '../service/context.js';
import type { GameService } from '../service/game-service.js';
import type { ShownGame } from '../service/play/showing.js';
import { swapBoards, type PostedBoard } from '../service/play/tidy.js';
import { publicly, type Draft, type Render } from './draft.js';
import type { Poster } from './poster.js';
import type { Sent } from './request.js';

/** Where a board is, and whether the bot may act in that channel in its own name. */
interface Where {
  caller: Caller;
  canPost: boolean;
}

interface BoardMessage extends PostedBoard {
  channelId: string;
  canPost: boolean;
  isWon: boolean;
  /** A reply is deleted by its token, which costs none of the bot's 50 requests a second and is never stored. */
  reply: Sent | null;
}

const GAMES_REMEMBERED = 10_000;
const FLUSH_AFTER_MS = 1000;

function toBoardMessage(
  { caller, canPost }: Where,
  game: GameView,
  messageId: string | null,
  reply: Sent | null,
): BoardMessage {
  const { id: gameId, guesses, over, status } = game;
  const { serverId, channelId } = caller;
  const progress = guesses.length + Number(over) + Number(status === 'cancelled');
  return { serverId, channelId, gameId, messageId, progress, over, canPost, isWon: status === 'won', reply };
}

/**
 * Keeps a game to one board in its channel. A new board deletes the last one that this process remembers, at once and
 * without a query. Once a second the latest boards are stored together, which finds any that it could not remember:
 * those from before a restart, and those of other processes.
 */
export class BoardMessages {
  readonly #service: GameService;
  readonly #poster: Poster;
  readonly #report: (error: unknown) => void;
  /** Both by game ID. The first is in the order of use. */
  readonly #latest = new Map<string, BoardMessage>();
  readonly #unstored = new Map<string, BoardMessage>();
  /** The messages deleted since the last flush, which the database may still name. */
  #deleted = new Set<string | null>();
  #timer: NodeJS.Timeout | undefined;
  #flushing: Promise<void> = Promise.resolve();

  constructor(service: GameService, poster: Poster, report: (error: unknown) => void) {
    this.#service = service;
    this.#poster = poster;
    this.#report = report;
  }

  /** A public reply that shows a board. With `stays`, it says more than that, so the next board does not delete it. */
  show(where: Where, { game, tidy }: ShownGame, render: Render, { stays = false } = {}): Draft {
    const run = async (sent: Sent | null): Promise<void> => {
      const reply = stays ? null : sent;
      const board = toBoardMessage(where, game, reply?.messageId ?? null, reply);
      if (tidy) await this.#replace(board);
      else this.#remember(board);
    };
    return publicly(async (t) => ({ afterwards: { needsId: tidy, onlyTidies: tidy, run }, ...(await render(t)) }));
  }

  /** Notes a board that was posted in the bot's own name. */
  posted(where: Where, game: GameView, messageId: string): Promise<void> {
    return this.#replace(toBoardMessage(where, game, messageId, null));
  }

  /** Deletes the latest board of a game that is over, even where `tidy` is off. */
  remove(where: Where, game: GameView): Promise<void> {
    return this.#replace(toBoardMessage(where, game, null, null));
  }

  /** Stores the latest boards now. Never rejects. */
  flush(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    return (this.#flushing = this.#flushing.then(() => this.#store()).catch(this.#report));
  }

  async #replace(board: BoardMessage): Promise<void> {
    const last = this.#unstored.get(board.gameId) ?? this.#latest.get(board.gameId);
    if (last && last.progress > board.progress) return this.#delete(board);
    this.#remember(board);
    this.#unstored.set(board.gameId, board);
    this.#timer ??= setTimeout(() => void this.flush(), FLUSH_AFTER_MS).unref();
    if (!last) return;
    this.#deleted.add(last.messageId);
    await this.#delete(last);
  }

  #remember(board: BoardMessage): void {
    this.#latest.delete(board.gameId);
    // A win is the last board of its game, but a lost daily can still be cancelled.
    if (!board.isWon) this.#latest.set(board.gameId, board);
    const [oldest] = this.#latest.size > GAMES_REMEMBERED ? this.#latest.keys() : [];
    if (oldest !== undefined) this.#latest.delete(oldest);
  }

  async #store(): Promise<void> {
    const boards = [...this.#unstored.values()];
    const deleted = this.#deleted;
    if (boards.length === 0) return;
    this.#unstored.clear();
    this.#deleted = new Set();
    const outdated = await this.#service.run((context) => swapBoards(context, boards));
    for (const [at, board] of boards.entries()) {
      const messageId = outdated[at] ?? null;
      if (messageId === null || deleted.has(messageId)) continue;
      // Not awaited, since a rate limit on one channel must not hold up the next flush.
      this.#delete(messageId === board.messageId ? board : { ...board, messageId, reply: null }).catch(this.#report);
    }
  }

  async #delete({ reply, canPost, channelId, messageId }: BoardMessage): Promise<void> {
    if (await reply?.remove()) return;
    if (canPost && messageId !== null) await this.#poster.delete({ channelId, messageId });
  }
}
