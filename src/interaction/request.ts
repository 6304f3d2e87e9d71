import type { Form, Message } from '../render/message.js';
import type { Caller } from '../service/context.js';

export type RawOptions = Record<string, string | number | boolean>;

/** What a member did, in terms that Discord and the terminal share. */
export type Input =
  | { type: 'command'; path: string; options: RawOptions }
  | { type: 'suggest'; path: string; option: string; typed: string }
  | { type: 'control'; id: string; fields: Record<string, string>; onPrivateMessage: boolean };

export interface Request {
  caller: Caller;
  input: Input;
  /** Whether the bot may attach files in this channel. */
  canAttach: boolean;
  /** Whether it may post here unasked. Replies need no permission. */
  canPost: boolean;
}

export type Visibility = 'public' | 'private';

export interface MessageReply extends Message {
  type: 'message';
  visibility: Visibility;
  /** Takes the place of the private message whose button was pressed. */
  replaces?: boolean;
}

export type Reply = MessageReply | { type: 'form'; form: Form } | { type: 'suggestions'; values: string[] };
