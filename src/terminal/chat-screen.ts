import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Poster } from '../interaction/poster.js';
import type { Visibility } from '../interaction/request.js';
import { messageOf } from '../failure.js';
import type { Attachment, Button, Message } from '../render/message.js';
import { toPlainText } from './plain-text.js';

const BUTTONS_REMEMBERED = 50;

function save({ name, bytes }: Attachment): string {
  try {
    writeFileSync(name, bytes, { mode: 0o600 });
    return `Saved as ${resolve(name)}`;
  } catch (error) {
    return `Could not save ${name}: ${messageOf(error)}`;
  }
}

/** Prints the bot's messages, and remembers their buttons. */
export class ChatScreen implements Poster {
  #buttons: Button[] = [];

  show({ text, buttons = [], files = [] }: Message, visibility: Visibility): void {
    const rows = [...toPlainText(text, Date.now()).split('\n'), ...files.map(save)];
    if (buttons.length > 0) rows.push(buttons.map(({ label }) => `‹${label}›`).join(' '));
    if (visibility === 'private') rows.push('(only you can see this)');
    console.log(`${rows.map((row) => row && `  ${row}`).join('\n')}\n`);
    this.#buttons = [...buttons, ...this.#buttons].slice(0, BUTTONS_REMEMBERED);
  }

  /** The latest button whose label starts with `label`. */
  findButton(label: string): Button | undefined {
    return this.#buttons.find((button) => button.label.toLowerCase().startsWith(label.toLowerCase()));
  }

  post(_channelId: string, message: Message): Promise<'done'> {
    this.show(message, 'public');
    return Promise.resolve('done');
  }

  /** Nothing that an earlier run printed is still on this screen. */
  isSilentSince(): Promise<boolean> {
    return Promise.resolve(true);
  }
}
