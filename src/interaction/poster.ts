import type { Message } from '../render/message.js';
import type { PostOutcome } from '../service/jobs/jobs.js';
import type { Outcome, Reason } from '../support/outcome.js';

/** How long Discord can be trusted to remember a post's key. */
export const KEY_REMEMBERED_MS = 2 * 60_000;

export interface PostRefusal extends Reason {
  code: Exclude<PostOutcome, 'done'>;
}

export interface Posted {
  channelId: string;
  messageId: string;
}

/** `unknowable` means that the channel has had messages which the bot cannot read. */
export type SearchResult =
  { sighting: 'found'; messageId: string; threadId?: string } | { sighting: 'absent' | 'unknowable' };

/** Sends, changes and removes messages that answer no command. */
export interface Poster {
  /**
   * Posts that share a `key` appear once, provided that they come within KEY_REMEMBERED_MS of each other. `threadId` is
   * missing if Discord would not open a thread that the message asks for.
   */
  post(channelId: string, message: Message, key: string): Promise<Outcome<Posted & { threadId?: string }, PostRefusal>>;
  /** `found` is false if someone has deleted the message. */
  edit(posted: Posted, message: Message): Promise<Outcome<{ found: boolean; messageId?: string }, PostRefusal>>;
  /** Edits the reply to a request, which needs no bot in its channel. */
  editReply(replyKey: string, message: Message): Promise<Outcome<{ found: boolean; messageId?: string }, PostRefusal>>;
  delete(posted: Posted): Promise<Outcome<{ found: boolean }, PostRefusal>>;
  /**
   * Looks for a post that may have arrived since an instant, though Discord did not say so. If it is found, any thread
   * that the message asks for is opened, as `post` would have done.
   */
  search(channelId: string, message: Message, since: number): Promise<Outcome<SearchResult, PostRefusal>>;
}
