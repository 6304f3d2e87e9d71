import type { Message } from '../render/message.js';
import type { PostOutcome } from '../service/server/recap-schedule.js';

/** How long Discord can be trusted to remember a post's key. */
export const KEY_REMEMBERED_MS = 2 * 60_000;

/** Sends messages that answer no command. */
export interface Poster {
  /** Posts that share a `key` appear once, provided that they come within KEY_REMEMBERED_MS of each other. */
  post(channelId: string, message: Message, key: string): Promise<PostOutcome>;
  /** Whether the channel has had no message at all since an instant. */
  isSilentSince(channelId: string, at: number): Promise<boolean | Exclude<PostOutcome, 'done'>>;
}
