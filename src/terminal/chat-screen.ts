import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Translator } from '../i18n/translator.js';
import type { Posted, Poster } from '../interaction/poster.js';
import type { Attachment, Button, Menu, Message } from '../render/message.js';
import { messageOf } from '../support/failure.js';
import { toPlainText } from './plain-text.js';

const BUTTONS_REMEMBERED = 100;

/** A button, or one choice of a menu. `chosen` holds the values that the menu has once that choice is pressed. */
type Pressable = Button & { chosen?: string[]; onlyFor?: string };

function choicesOf({ id, several, choices }: Menu): Pressable[] {
  return choices.map((pressed) => {
    const chosen = several ? choices.filter((choice) => choice.chosen !== (choice === pressed)) : [pressed];
    return { id, label: pressed.label, chosen: chosen.map(({ value }) => value) };
  });
}

function save(t: Translator, { name, bytes }: Attachment): string {
  try {
    writeFileSync(name, bytes, { mode: 0o600 });
    return t('terminal-saved', { path: resolve(name) });
  } catch (error) {
    return t('terminal-not-saved', { name, cause: messageOf(error) });
  }
}

/** Prints the bot's messages, and remembers their buttons. */
export class ChatScreen implements Poster {
  /** Speaks the language of the member who is at the keyboard. */
  translator: Translator;
  #buttons: Pressable[] = [];
  #posts = 0;

  constructor(translator: Translator) {
    this.translator = translator;
  }

  /** Prints a message. With `onlyFor`, it is marked as private, and only that member can press its buttons. */
  show({ text, buttons = [], menus = [], files = [] }: Message, onlyFor?: string): void {
    const t = this.translator;
    const lines = [...toPlainText(text, Date.now(), t.language).split('\n'), ...files.map((file) => save(t, file))];
    for (const { choices } of menus)
      lines.push(choices.map(({ label, chosen }) => `‹${label}${chosen ? ' ✓' : ''}›`).join(' '));
    if (buttons.length > 0) lines.push(buttons.map(({ label }) => `‹${label}›`).join(' '));
    if (onlyFor !== undefined) lines.push(t('terminal-private'));
    console.log(`${lines.map((line) => line && `  ${line}`).join('\n')}\n`);
    const added = [...buttons, ...menus.flatMap(choicesOf)].map((button) => ({ ...button, onlyFor }));
    this.#buttons = [...added, ...this.#buttons].slice(0, BUTTONS_REMEMBERED);
  }

  /** The latest button whose label starts with `label`, of those that the member can see. */
  findButton(label: string, member: string): Pressable | undefined {
    return this.#buttons.find(
      ({ onlyFor = member, ...button }) =>
        onlyFor === member && button.label.toLowerCase().startsWith(label.toLowerCase()),
    );
  }

  post(channelId: string, message: Message): Promise<Posted> {
    this.show(message);
    return Promise.resolve({ channelId, messageId: String(++this.#posts) });
  }

  /** What is printed stays, so an edit shows as a new message, and a deletion not at all. */
  edit(_posted: Posted, message: Message): Promise<{ found: true }> {
    this.show(message);
    return Promise.resolve({ found: true });
  }

  editReply(_replyKey: string, message: Message): Promise<{ found: true }> {
    this.show(message);
    return Promise.resolve({ found: true });
  }

  delete(): Promise<{ found: true }> {
    return Promise.resolve({ found: true });
  }

  /** A search never finds a post, since nothing that an earlier run printed is still on this screen. */
  search(): Promise<{ sighting: 'absent' }> {
    return Promise.resolve({ sighting: 'absent' });
  }
}
