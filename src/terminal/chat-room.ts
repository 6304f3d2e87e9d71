import { randomInt } from 'node:crypto';
import type { Translator } from '../i18n/translator.js';
import type { Command } from '../interaction/command.js';
import type { Input, RawOptions } from '../interaction/request.js';
import type { Router } from '../interaction/router.js';
import type { Form } from '../render/message.js';
import type { Caller } from '../service/context.js';
import type { ChatScreen } from './chat-screen.js';
import { parseCommandLine } from './command-line.js';
import { idOf } from './plain-text.js';
import type { Prompter } from './prompter.js';

const MAX_NAME = 32;

/** Turns the names typed for members and channels into their IDs. */
function withIds({ options: specs }: Command, options: RawOptions): RawOptions {
  const isName = (option: string): boolean => specs[option]?.type === 'member' || specs[option]?.type === 'channel';
  return Object.fromEntries(
    Object.entries(options).map(([option, value]) => [
      option,
      isName(option) ? idOf(String(value).replace(/^[@#]/, '')) : value,
    ]),
  );
}

/** A server in the terminal, where whoever is at the keyboard plays every member and holds every permission. */
export class ChatRoom {
  readonly #commands: readonly Command[];
  readonly #router: Router;
  readonly #screen: ChatScreen;
  readonly #prompter: Prompter;
  readonly #t: Translator;
  #member = 'you';
  #channel = 'wordle';

  constructor(commands: readonly Command[], router: Router, screen: ChatScreen, prompter: Prompter, t: Translator) {
    this.#commands = commands;
    this.#router = router;
    this.#screen = screen;
    this.#prompter = prompter;
    this.#t = t;
  }

  greet(): void {
    this.#tell(this.#t('terminal-hints'));
  }

  /** Reads one line and acts on it. Returns false when there are no more. */
  async takeTurn(): Promise<boolean> {
    const line = (await this.#ask(`${this.#member}> `))?.trim();
    if (line === undefined || line === ':quit') return false;
    if (line.startsWith(':')) await this.#direct(line);
    else if (line !== '') await this.#type(line);
    return true;
  }

  #tell(text: string): void {
    console.log(`${text}\n`);
  }

  /** A pipe gets no prompts, so that its output is the bot's messages and nothing else. */
  #ask(prompt: string): Promise<string | null> {
    return this.#prompter.ask(process.stdin.isTTY ? prompt : '');
  }

  async #direct(line: string): Promise<void> {
    const [, verb, rest = ''] = /^:(\w+)\s+(.+)/.exec(line) ?? [];
    if (verb === 'press') {
      const button = this.#screen.findButton(rest);
      if (button) await this.#send({ type: 'control', id: button.id, fields: {}, onPrivateMessage: false });
      else this.#tell(this.#t('terminal-no-button'));
    } else if (verb !== 'as' && verb !== 'in') this.#tell(this.#t('terminal-hints'));
    else if (rest.length > MAX_NAME) this.#tell(this.#t('terminal-long-name', { limit: MAX_NAME }));
    else if (verb === 'as') this.#member = rest.replace(/^@(?=.)/, '');
    else this.#channel = rest.replace(/^#(?=.)/, '');
  }

  async #type(line: string): Promise<void> {
    const parsed = parseCommandLine(line, this.#commands);
    if (!parsed) this.#tell(this.#t('terminal-not-a-command'));
    else
      await this.#send({
        type: 'command',
        path: parsed.command.path,
        options: withIds(parsed.command, parsed.options),
      });
  }

  async #send(input: Input): Promise<void> {
    const { reply } = await this.#router
      .route({ caller: this.#caller(), input, canAttach: false, canPost: true })
      .run();
    if (reply?.type === 'message') this.#screen.show(reply, reply.visibility);
    if (reply?.type === 'form') await this.#fillIn(reply.form);
  }

  async #fillIn({ id, fields: boxes }: Form): Promise<void> {
    const fields: Record<string, string> = {};
    for (const { name, label, required, secret } of boxes) {
      const value = await this.#ask(`  ${label}: `);
      if (value === null && required) return;
      // Wipes the line just typed, so that the next player at this keyboard does not see it.
      if (secret && process.stdin.isTTY && process.stdout.isTTY) process.stdout.write('\x1B[1A\x1B[2K');
      fields[name] = value ?? '';
    }
    await this.#send({ type: 'control', id, fields, onPrivateMessage: false });
  }

  #caller(): Caller {
    const now = Date.now();
    return {
      interactionId: `${now}${randomInt(100_000, 1_000_000)}`,
      sentAt: now,
      serverId: 'terminal',
      channelId: idOf(this.#channel),
      memberId: idOf(this.#member),
      scope: 'server',
      shardKey: null,
      canManageServer: true,
      canManageMessages: true,
    };
  }
}
