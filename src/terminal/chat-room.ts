import { randomInt } from 'node:crypto';
import { createReadStream, statSync } from 'node:fs';
import { OFFICIAL_APP_ID, plainMessage, type ChatMessage } from '../history/formats/message.js';
import type { Member } from '../history/formats/player.js';
import type { Translator } from '../i18n/translator.js';
import type { Command } from '../interaction/command.js';
import type { Details, Input, RawOptions } from '../interaction/request.js';
import type { Roster } from '../interaction/roster.js';
import type { Router } from '../interaction/router.js';
import type { Form } from '../render/message.js';
import type { Caller } from '../service/context.js';
import { messageOf } from '../support/failure.js';
import type { ChatScreen } from './chat-screen.js';
import type { ChatTracker } from './chat-tracker.js';
import { parseCommandLine } from './command-line.js';
import { idOf, nameOf } from './plain-text.js';
import type { Prompter } from './prompter.js';

const MAX_NAME = 32;
const NAME_OPTIONS: readonly unknown[] = ['member', 'channel', 'role'];
/** What ends a paste: a full stop, or else the next command. */
const PASTE_END = /^(?:\.$|\/wordle|:(?:as|in|locale|press|say|record|quit)\b)/;

/** The terminal's members are whoever has been at the keyboard. Giving or taking a role always succeeds. */
export class ChatRoster implements Roster {
  readonly #names = new Set<string>();

  add(name: string): void {
    this.#names.add(name);
  }

  named(_serverId: string, name: string): Promise<Member[]> {
    return Promise.resolve(this.#names.has(name) ? [{ id: idOf(name), name }] : []);
  }

  namesOf(_serverId: string | null, memberId: string): Promise<string[]> {
    return Promise.resolve([nameOf(memberId)]);
  }

  giveRole(): Promise<boolean> {
    return Promise.resolve(true);
  }

  takeRole(): Promise<boolean> {
    return Promise.resolve(true);
  }
}

interface Parts {
  router: Router;
  screen: ChatScreen;
  prompter: Prompter;
  roster: ChatRoster;
  tracker: ChatTracker;
  translator: Translator;
}

const idOfTyped = (name: string): string => idOf(name.trim().replace(/^[@#]/, ''));

/** Replaces the names typed for members, channels and roles with their IDs. */
function withIds({ options: specs }: Command, options: RawOptions): RawOptions {
  return Object.fromEntries(
    Object.entries(options).map(([option, value]) => [
      option,
      NAME_OPTIONS.includes(specs[option]?.type) ? idOfTyped(String(value)) : value,
    ]),
  );
}

/** A server in the terminal, where whoever is at the keyboard plays every member and holds every permission. */
export class ChatRoom {
  readonly #commands: readonly Command[];
  readonly #parts: Parts;
  #t: Translator;
  #member = 'you';
  #channel = 'wordle';
  #lastMessage: ChatMessage | undefined;
  /** A command that ended a paste has been read already, and waits here to be run next. */
  #unread: string | undefined;

  constructor(commands: readonly Command[], parts: Parts) {
    this.#commands = commands;
    this.#parts = parts;
    this.#t = parts.translator;
  }

  greet(): void {
    this.#print(this.#t('terminal-hints'));
  }

  /** Reads one line and acts on it. Returns false when there are no more. */
  async handleLine(): Promise<boolean> {
    const line = (this.#unread ?? (await this.#ask(`${this.#member}> `)))?.trim();
    this.#unread = undefined;
    if (line === undefined || line === ':quit') return false;
    this.#parts.roster.add(this.#member);
    if (line.startsWith(':')) await this.#runDirective(line);
    else if (line !== '') await this.#runCommand(line);
    return true;
  }

  #print(text: string): void {
    console.log(`${text}\n`);
  }

  /** A pipe gets no prompts, so that its output is the bot's messages and nothing else. */
  #ask(prompt: string): Promise<string | null> {
    return this.#parts.prompter.ask(process.stdin.isTTY ? prompt : '');
  }

  async #runDirective(line: string): Promise<void> {
    const [, verb, rest = ''] = /^:(\w+)(?:\s+(.+))?/.exec(line) ?? [];
    if (verb === 'record') await this.#runMessageCommand();
    else if (rest === '') this.greet();
    else if (verb === 'press') await this.#press(rest);
    else if (verb === 'say') await this.#say(rest.replaceAll('\\n', '\n'));
    else if (verb === 'locale') this.#setLocale(rest);
    else if (verb !== 'as' && verb !== 'in') this.greet();
    else if (rest.length > MAX_NAME) this.#print(this.#t('terminal-long-name', { limit: MAX_NAME }));
    else if (verb === 'as') this.#member = rest.replace(/^@(?=.)/, '');
    else this.#channel = rest.replace(/^#(?=.)/, '');
  }

  #setLocale(locale: string): void {
    this.#t = this.#t.in(locale.replace('_', '-'));
    this.#parts.screen.translator = this.#t;
    this.#print(this.#t('terminal-locale', { language: this.#t.languageName(this.#t.language) }));
  }

  async #press(label: string): Promise<void> {
    const button = this.#parts.screen.findButton(label, this.#member);
    if (!button) {
      this.#print(this.#t('terminal-no-button'));
      return;
    }
    const picked = button.picks && (await this.#ask(`  ${button.label}: `));
    if (button.picks && !picked) return;
    const chosen = picked ? [idOfTyped(picked)] : button.chosen;
    await this.#send({ type: 'control', id: button.id, fields: {}, chosen, onPrivateMessage: false });
  }

  /** The member named Wordle stands for the official app. */
  async #say(text: string): Promise<void> {
    const name = this.#member;
    this.#lastMessage = plainMessage({ id: name === 'Wordle' ? OFFICIAL_APP_ID : idOf(name), name }, text, Date.now());
    const { typing } = this.#parts.router;
    const caller = this.#caller();
    const emoji = typing.mayBeGuess(caller.channelId, text) && (await typing.play(caller, text, { flooding: false }));
    const isRecorded = await this.#parts.tracker.heard(caller.serverId, caller.channelId, this.#lastMessage);
    if (emoji || isRecorded) this.#print(`  ${emoji || '✅'}`);
  }

  async #runMessageCommand(): Promise<void> {
    const message = this.#lastMessage;
    const menu = this.#commands.find(({ onMessage }) => onMessage)?.onMessage;
    if (message && menu) await this.#send({ type: 'message-command', name: menu.name, message });
    else this.#print(this.#t('terminal-no-message'));
  }

  async #runCommand(line: string): Promise<void> {
    const parsed = parseCommandLine(line, this.#commands);
    if (!parsed) {
      this.#print(this.#t('terminal-not-a-command'));
      return;
    }
    const { command, options } = parsed;
    const uploads: Details['uploads'] = {};
    for (const [option, value] of Object.entries(options)) {
      if (command.options[option]?.type !== 'file') continue;
      const path = String(value);
      try {
        uploads[path] = { name: path, size: statSync(path).size, open: () => createReadStream(path) };
      } catch (error) {
        this.#print(this.#t('terminal-no-file', { path, cause: messageOf(error) }));
        return;
      }
    }
    await this.#send({ type: 'command', path: command.path, options: withIds(command, options) }, uploads);
  }

  async #send(input: Input, uploads: Details['uploads'] = {}): Promise<void> {
    const { router, screen } = this.#parts;
    const details = { uploads };
    const { reply } = await router
      .route({
        caller: this.#caller(),
        input,
        details,
        locale: this.#t.language,
        replyKey: 'terminal',
        hasBot: true,
        canAttach: true,
        canPost: true,
      })
      .run();
    if (reply?.type === 'form') await this.#fillIn(reply.form);
    if (reply?.type !== 'message') return;
    const onlyFor = reply.visibility === 'private' ? this.#member : undefined;
    screen.show(reply, onlyFor);
    if (reply.followUp) screen.show(reply.followUp, this.#member);
    for await (const update of reply.updates ?? []) screen.show(update, onlyFor);
  }

  async #fillIn({ id, text, fields: boxes }: Form): Promise<void> {
    if (text && process.stdin.isTTY) this.#parts.screen.show({ text }, this.#member);
    const fields: Record<string, string> = {};
    for (const { name, label, required, secret, long } of boxes) {
      const value = await (long ? this.#readPaste(label) : this.#ask(`  ${label}: `));
      if (value === null && required) return;
      // Wipes the line just typed, so that the next player at this keyboard does not see it.
      if (secret && process.stdin.isTTY && process.stdout.isTTY) process.stdout.write('\x1B[1A\x1B[2K');
      fields[name] = value ?? '';
    }
    await this.#send({ type: 'control', id, fields, onPrivateMessage: false });
  }

  async #readPaste(label: string): Promise<string> {
    if (process.stdin.isTTY) console.log(`  ${label} ${this.#t('terminal-paste')}`);
    const pasted: string[] = [];
    let line: string | null;
    while ((line = await this.#ask('')) !== null && !PASTE_END.test(line.trim())) pasted.push(line);
    if (line !== null && line.trim() !== '.') this.#unread = line;
    return pasted.join('\n');
  }

  #caller(): Caller {
    const now = Date.now();
    return {
      interactionId: `${now}${randomInt(100_000, 1_000_000)}`,
      sentAt: now,
      serverId: 'terminal',
      channelId: idOf(this.#channel),
      memberId: idOf(this.#member),
      name: this.#member,
      scope: 'server',
      shardKey: null,
      canManageServer: true,
      canManageMessages: true,
    };
  }
}
