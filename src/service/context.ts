import type { Transaction } from '../storage/database.js';
import type { Game } from '../storage/queries/games.js';
import type { Server } from '../storage/queries/servers.js';
import type { Lexicon } from '../words/lexicon.js';
import type { Chooser } from '../words/pick.js';

/** Who is asking, and where. */
export interface Caller {
  interactionId: string;
  sentAt: number;
  /** In a direct message, the conversation's ID. */
  serverId: string;
  channelId: string;
  memberId: string;
  direct: boolean;
  /** Decides which of Discord's shards the server is on. Null where there is none. */
  shardKey: number | null;
  canManageServer: boolean;
  canManageMessages: boolean;
}

/** What the work of any one transaction has to hand. */
export interface Context {
  tx: Transaction;
  now: number;
  lexicon: Lexicon;
  choose: Chooser;
  defaultZone: string;
  /** Made at first start. Daily words and deletion markers derive from it. */
  secret: string;
}

/** One member's action. Its server is locked, and up to date with the clock. */
export interface Action extends Context {
  caller: Caller;
  server: Server;
  /** Collects the dailies that this action finds to have run out of time, for its reply to announce. */
  lapsed: Game[];
}
