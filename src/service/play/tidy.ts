import { FULL_DAY, HOUR } from '../../game/calendar.js';
import { findBoard, saveBoard } from '../../storage/queries/boards.js';
import type { Context } from '../context.js';

/** A finished game's row only has to outlast replies that are slow to arrive. */
const KEPT = { open: 7 * FULL_DAY, over: HOUR };

export interface PostedBoard {
  serverId: string;
  gameId: string;
  /** Null for a message that says more than the board, and so must stay. */
  messageId: string | null;
  /** Grows as the game goes on, since replies can reach the channel out of order. */
  progress: number;
  over: boolean;
}

/** Notes a game's board, and returns the message that it makes one too many: the last one, or itself. */
export async function swapBoard({ tx, now }: Context, { over, ...board }: PostedBoard): Promise<string | null> {
  const last = await findBoard(tx, { gameId: board.gameId });
  if (last && last.progress > board.progress) return board.messageId;
  saveBoard(tx, { ...board, expiresAt: now + KEPT[over ? 'over' : 'open'] });
  return last?.messageId ?? null;
}
