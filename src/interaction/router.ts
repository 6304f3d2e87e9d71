import { isPrivate } from '../game/kinds.js';
import type { GameView } from '../game/view.js';
import type { Translator } from '../i18n/translator.js';
import { ending } from '../render/board/ending.js';
import { parseControlId, setupButton } from '../render/controls.js';
import { languageNote, lines, paragraphs } from '../render/markup.js';
import type { Message } from '../render/message.js';
import { renderRefusal } from '../render/refusals.js';
import { AlreadyHandled, Barred, OutcomeUnknown, Visit } from '../service/visit.js';
import { refuse } from '../support/outcome.js';
import { BoardMessages } from './board-messages.js';
import type { Answers, Command, CommandContext, Control, Requirement, Response, Tools } from './command.js';
import { privately, type Draft } from './draft.js';
import { Rater } from './rater.js';
import type { Input, MessageReply, Reply, Request, Suggestion } from './request.js';
import { ServerSurface } from './surface.js';
import { TypedGuesses } from './typed-guesses.js';
import { withNames } from './wording.js';

/** An interaction that has been handled before gets no reply. */
export type Handled = { outcome: 'answered' | 'failed'; reply: Reply } | { outcome: 'duplicate'; reply?: undefined };

export interface Route {
  /** For logs and metrics. It holds nothing that a member typed. */
  name: string;
  answers: Answers | 'suggestions';
  /** In the caller's language, for messages that the front end sends without running the route. */
  translator: Translator;
  /** Never rejects. */
  run(): Promise<Handled>;
}

interface Handler extends Pick<Route, 'name' | 'answers'> {
  requires: Requirement;
  run(context: CommandContext): Promise<Response> | Response;
}

const MAX_SUGGESTIONS = 25;

const UNKNOWN: Handler = {
  name: 'unknown',
  requires: 'anyone',
  answers: 'private',
  run: () => privately('unknown-command'),
};

function withLapses(t: Translator, reply: MessageReply, lapsed: readonly GameView[]): MessageReply {
  if (lapsed.length === 0) return reply;
  const { afterwards } = reply;
  return {
    ...reply,
    text: paragraphs(
      ...lapsed.map((game) => lines(languageNote(t, game.alphabet.language), ending(t, game))),
      reply.text,
    ),
    // No other message gives the words of the games that lapsed, so a later board must not delete this one.
    afterwards: afterwards && { needsId: false, run: () => afterwards.run(null) },
  };
}

/** Runs a handler if the caller meets what it requires. A bar is stored, so the visit's action checks for that. */
async function runGuarded(handler: Handler, context: CommandContext): Promise<Response> {
  const { canManageServer, scope } = context.caller;
  if (handler.requires === 'manager' && !canManageServer) {
    if (handler.answers === 'suggestions') return suggesting([]);
    // No permission makes anyone the manager of a conversation between members.
    return refuse({ code: scope === 'other-dm' ? 'nobody-manages' : 'needs-manage-server' });
  }
  try {
    return await handler.run(context);
  } catch (error) {
    if (error instanceof Barred) return refuse({ code: 'barred' });
    throw error;
  }
}

function suggesting(values: (string | Suggestion)[]): Draft {
  return { visibility: 'private', write: () => ({ type: 'suggestions', values: values.slice(0, MAX_SUGGESTIONS) }) };
}

/** What a manager is told once, in private, after whatever they asked for. */
function noticeFor({ translator: t, visit, caller, tracker }: CommandContext): Message | null {
  if (visit.greets) return { text: t('setup-pointer'), buttons: [setupButton(t)] };
  if (!caller.canManageServer || !tracker?.takeNotice(caller.serverId)) return null;
  return { text: t('problem', { feature: 'tracking', cause: t('content-lost') }) };
}

/** Puts a handler's response into words, adding any games that lapsed and anything that a manager is to be told. */
async function toReply(context: CommandContext, response: Response): Promise<Reply> {
  const { translator: t, service, visit, surface } = context;
  const draft = response.refusal ? privately((own) => renderRefusal(own, response.refusal)) : response;
  const visibility = visit.lapsed.some(isPrivate) ? 'private' : draft.visibility;
  const readers = visibility === 'public' ? t.in(visit.audience.language) : t;
  const written = await draft.write(readers);
  if (written.type !== 'message') return written;
  const replaces = draft.replaces === 'if-layout' ? written.isLayout : draft.replaces;
  const supersedes = draft.replaces === 'if-layout' && written.isPictureScreen;
  const followUp = await draft.followUp?.(t);
  const reply = withLapses(readers, { replaces, supersedes, followUp, ...written, visibility }, visit.lapsed);
  const notice = noticeFor(context);
  if (notice)
    reply.followUp = reply.followUp
      ? { ...reply.followUp, text: paragraphs(reply.followUp.text, notice.text) }
      : notice;
  // The action is already committed, so if names cannot be read, its reply still goes out, with mentions.
  return withNames(service, visit.audience, reply).catch((error: unknown) => (surface.report(error), reply));
}

/** Finds the handler of a request and runs it. This is the one error boundary, for Discord and the terminal alike. */
export class Router {
  readonly typing: TypedGuesses;
  readonly boards: BoardMessages;
  readonly rater: Rater;
  readonly #commands: Map<string, Command>;
  readonly #controls: Map<string, Control & { requires: Requirement }>;
  readonly #tools: Tools;
  readonly #report: (error: unknown, route: string) => void;

  constructor(commands: readonly Command[], tools: Tools, report: (error: unknown, route: string) => void) {
    this.#commands = new Map(commands.map((command) => [command.path, command]));
    this.#controls = new Map();
    for (const { requires, controls = [] } of commands) {
      for (const control of controls) {
        if (this.#controls.has(control.name)) throw new Error(`Two controls are named ${control.name}.`);
        this.#controls.set(control.name, { requires, ...control });
      }
    }
    this.#tools = tools;
    this.boards = new BoardMessages(tools.service, tools.poster, (error) => report(error, 'tidy'));
    this.rater = new Rater(tools.service, tools.coach, (error) => report(error, 'rating'));
    this.typing = new TypedGuesses(tools, this.boards, (error) => report(error, 'typing'));
    this.#report = report;
  }

  route(request: Request): Route {
    const handler = this.#find(request.input) ?? UNKNOWN;
    const { name, answers } = handler;
    return {
      name,
      answers,
      translator: this.#tools.translator.in(request.locale),
      run: () => this.#run(handler, request),
    };
  }

  #find(input: Input): Handler | undefined {
    if (input.type === 'control') {
      const { name, args } = parseControlId(input.id);
      const control = this.#controls.get(name);
      if (!control) return undefined;
      const { requires, onCard } = control;
      const answers = control.answers === 'update' && !input.onPrivateMessage && !onCard ? 'private' : control.answers;
      const run: Handler['run'] = async (context) => {
        const response = await control.run(context, { ...input, args });
        return answers === 'update' && !onCard
          ? { replaces: input.onLayout ? 'if-layout' : true, ...response }
          : response;
      };
      return { name, answers, requires, run };
    }
    if (input.type === 'message-command') {
      const command = [...this.#commands.values()].find(({ onMessage }) => onMessage?.name === input.name);
      if (!command?.onMessage) return undefined;
      const { name, run } = command.onMessage;
      return { name, answers: 'private', requires: command.requires, run: (context) => run(context, input.message) };
    }
    const command = this.#commands.get(input.path);
    if (input.type === 'suggest') {
      const spec = command?.options[input.option];
      const run: Handler['run'] = async (context) =>
        suggesting((spec?.type === 'string' && (await spec.suggest?.(input.typed, context))) || []);
      return { name: 'suggest', answers: 'suggestions', requires: command?.requires ?? 'anyone', run };
    }
    if (!command) return undefined;
    const { path: name, answers, requires } = command;
    return { name, answers, requires, run: (context) => command.run(context, input.options) };
  }

  async #run(handler: Handler, request: Request): Promise<Handled> {
    const { caller, locale, replyKey, hasBot, canAttach, canPost, details } = request;
    const translator = this.#tools.translator.in(locale, caller.scope.endsWith('dm'));
    const report = (error: unknown): void => this.#report(error, handler.name);
    const visit = new Visit(this.#tools.service, caller, { refusesBarred: handler.requires === 'player' });
    const context = {
      caller,
      visit,
      replyKey,
      hasBot,
      canPost,
      details,
      surface: new ServerSurface(this.#tools, caller.serverId, canAttach, report),
      boards: this.boards,
      rater: this.rater,
      typing: this.typing,
      ...this.#tools,
      translator,
    };
    try {
      const response = await runGuarded(handler, context);
      if (response.refusal && 'cause' in response.refusal) report(response.refusal.cause);
      return { outcome: 'answered', reply: await toReply(context, response) };
    } catch (error) {
      if (error instanceof AlreadyHandled) return { outcome: 'duplicate' };
      report(error);
      if (handler.answers === 'suggestions') return { outcome: 'failed', reply: { type: 'suggestions', values: [] } };
      const apology = error instanceof OutcomeUnknown ? 'apology-outcome-unknown' : 'apology';
      return { outcome: 'failed', reply: await privately(apology).write(translator) };
    }
  }
}
