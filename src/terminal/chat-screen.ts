import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Translator } from '../i18n/translator.js';
import type { Posted, Poster } from '../interaction/poster.js';
import { isPicture, type Attachment, type Button, type Menu, type Message, type Picker } from '../render/message.js';
import { messageOf } from '../support/failure.js';
import { toPlainText } from './plain-text.js';

const BUTTONS_REMEMBERED = 300;

/** A button, a picker, or one choice of a menu. `chosen` holds the values that the menu has once that choice is pressed. */
type Pressable = Button & { chosen?: string[]; picks?: Picker['picks']; onlyFor?: string };

function choicesOf(menu: Menu | Picker): Pressable[] {
  if ('picks' in menu) return [{ id: menu.id, label: menu.placeholder, picks: menu.picks }];
  const { id, several, choices } = menu;
  return choices.map((pressed) => {
    const chosen = several ? choices.filter((choice) => choice.chosen !== (choice === pressed)) : [pressed];
    return { id, label: pressed.label, chosen: chosen.map(({ value }) => value) };
  });
}

function menuLine(menu: Menu | Picker): string {
  if ('picks' in menu) return `‹${menu.placeholder}›`;
  return menu.choices.map(({ label, chosen }) => `‹${label}${chosen ? ' ✓' : ''}›`).join(' ');
}

/** Prints the bot's messages, and remembers their buttons. */
export class ChatScreen implements Poster {
  /** Speaks the language of the member who is at the keyboard. */
  translator: Translator;
  #buttons: Pressable[] = [];
  #posts = 0;
  #pictureFolder: string | undefined;

  constructor(translator: Translator) {
    this.translator = translator;
  }

  /** Prints a message. With `onlyFor`, it is marked as private, and only that member can press its buttons. */
  show({ text, sections = [], buttons = [], menus = [], files = [] }: Message, onlyFor?: string): void {
    const t = this.translator;
    const plain = (markdown: string): string[] => toPlainText(markdown, Date.now(), t.language).split('\n');
    const lines = [
      ...plain(text),
      ...sections.flatMap((section) => ['', ...plain(section.text), `‹${section.button.label}›`]),
      ...(sections.length > 0 ? [''] : []),
      ...files.flatMap((file) => [...(file.altText?.split('\n') ?? []), this.#save(file)]),
      ...menus.map(menuLine),
    ];
    if (buttons.length > 0) lines.push(buttons.map(({ label }) => `‹${label}›`).join(' '));
    if (onlyFor !== undefined) lines.push(t('terminal-private'));
    console.log(`${lines.map((line) => line && `  ${line}`).join('\n')}\n`);
    const added = [...sections.map(({ button }) => button), ...buttons, ...menus.flatMap(choicesOf)].map((button) => ({
      ...button,
      onlyFor,
    }));
    this.#buttons = [...added, ...this.#buttons].slice(0, BUTTONS_REMEMBERED);
  }

  /** An export goes in the working folder. Pictures come with every guess, so each replaces the last in a temporary one. */
  #save(file: Attachment): string {
    try {
      const folder = isPicture(file) ? (this.#pictureFolder ??= mkdtempSync(join(tmpdir(), 'wordle-chat-'))) : '.';
      const path = resolve(folder, file.name);
      writeFileSync(path, file.bytes, { mode: 0o600 });
      return this.translator('terminal-saved', { path });
    } catch (error) {
      return this.translator('terminal-not-saved', { name: file.name, cause: messageOf(error) });
    }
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
