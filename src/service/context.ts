import type { Game } from '../game/game.js';
import type { Transaction } from '../storage/database.js';
import type { OpenGame } from '../storage/queries/games.js';
import type { Preferences } from '../storage/queries/members.js';
import type { Server } from '../storage/queries/servers.js';
import type { Lexicons } from '../words/lexicon.js';
import type { Chooser } from '../words/pick.js';

/** The kind of place that a caller is in. Only in `bot-dm` is the place, and all that was played there, their own. */
export type Scope = 'server' | 'server-without-bot' | 'bot-dm' | 'other-dm';

/** Who is asking, and where. */
export interface Caller {
  interactionId: string;
  sentAt: number;
  scope: Scope;
  /** In a direct message, the conversation's ID. */
  serverId: string;
  channelId: string;
  memberId: string;
  /** Their display name here. */
  name: string | null;
  /** Decides which of Discord's shards the server is on. Null where the bot is on none. */
  shardKey: number | null;
  canManageServer: boolean;
  canManageMessages: boolean;
}

/** What the work of any one transaction has to hand. */
export interface Context {
  tx: Transaction;
  now: number;
  lexicons: Lexicons;
  choose: Chooser;
  defaultZone: string;
  /** Made at first start. Daily words and deletion markers derive from it. */
  secret: string;
}

/** Work within one server, which is locked, and up to date with the clock. */
export interface ServerContext extends Context {
  server: Server;
}

/** One member's action. What nearly every action needs is read up front, in one round trip. */
export interface Action extends ServerContext {
  caller: Caller;
  profile: Preferences & { barred: boolean };
  /** As stored, in the caller's channel and their own places. `openGamesAt` leaves out the expired. */
  openGames: OpenGame[];
  /** Collects the dailies that this action finds to have run out of time, for its reply to announce. */
  lapsed: Game[];
}
