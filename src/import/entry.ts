import type { ChatMessage, Player, Score } from '../history/formats/message.js';

export interface ResultRow {
  player: Player;
  score: Score;
}

export type RowSkipReason = 'own-game' | 'unknown-game' | 'no-player' | 'bad-date' | 'bad-score' | 'not-out-yet';

export type Entry =
  /** The server that a JSON export names. It comes before the messages or not at all. */
  | { type: 'server'; serverId: string }
  | { type: 'message'; message: ChatMessage }
  | ({ type: 'row' } & ResultRow)
  | { type: 'skipped'; reason: RowSkipReason; line: number };
