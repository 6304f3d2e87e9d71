import { isPrivate } from '../game/kinds.js';
import type { GameView } from '../game/view.js';
import type { Translator } from '../i18n/translator.js';
import { ending } from '../render/board/ending.js';
import { parseControlId } from '../render/controls.js';
import { languageNote, lines, paragraphs } from '../render/markup.js';
import { renderRefusal, type AnyRefusal } from '../render/refusals.js';
import type { Caller } from '../service/context.js';
import { AlreadyHandled, OutcomeUnknown, Visit } from '../service/visit.js';
import type { Answers, Command, CommandContext, Control, Response, Tools } from './command.js';
import { Boards } from './boards.js';
import { withNames } from './names.js';
import { privately } from './draft.js';
import { withoutSearch } from './roster.js';
import { TypedGuesses } from './typed-guesses.js';
import type { Input, MessageReply, Reply, Request } from './request.js';

/** An interaction that has been handled before gets no reply. */
export type Handled = { outcome: 'answered' | 'failed'; reply: Reply } | { outcome: 'duplicate'; reply?: undefined };

export interface Route {
  /** For logs and metrics. It holds nothing that a member typed. */
  name: string;
  answers: Answers | 'suggestions';
  /** For what a front end has to tell the caller by itself. */
  translator: Translator;
  /** Never rejects. */
  run(): Promise<Handled>;
}

interface Handler extends Pick<Route, 'name' | 'answers'> {
  run(context: CommandContext): Promise<Response> | Response;
}

const MAX_SUGGESTIONS = 25;

const UNKNOWN: Handler = { name: 'unknown', answers: 'private', run: () => privately('unknown-command') };

function withLapses(t: Translator, reply: MessageReply, lapsed: readonly GameView[]): MessageReply {
  if (lapsed.length === 0) return reply;
  const { afterwards } = reply;
  return {
    ...reply,
    text: paragraphs(
      ...lapsed.map((game) => lines(languageNote(t, game.alphabet.language), ending(t, game))),
      reply.text,
    ),
    // Nothing else says what those games' words were.
    afterwards: afterwards && { needsId: false, run: () => afterwards.run(null) },
  };
}

/** No permission makes anyone the manager of a conversation between members. */
function inScope(refusal: AnyRefusal, { scope }: Caller): AnyRefusal {
  return refusal.code === 'needs-manage-server' && scope === 'other-dm' ? { code: 'nobody-manages' } : refusal;
}

/** Puts a handler's response into words, with whatever else its visit found to say. */
async function toReply(
  { translator: t, service, caller, visit, screen }: CommandContext,
  response: Response,
): Promise<Reply> {
  const draft = response.refusal ? privately((own) => renderRefusal(own, inScope(response.refusal, caller))) : response;
  const visibility = visit.lapsed.some(isPrivate) ? 'private' : draft.visibility;
  const readers = visibility === 'public' ? t.in(visit.language) : t;
  const written = await draft.write(readers);
  if (written.type !== 'message') return written;
  const reply = withLapses(readers, { ...written, visibility }, visit.lapsed);
  reply.followUp = await draft.followUp?.(t);
  if (visit.greets) reply.followUp = { ...reply.followUp, text: paragraphs(reply.followUp?.text, t('setup-pointer')) };
  if (!visit.showsNames) return reply;
  // The action stands by now, so its reply goes out with mentions rather than not at all.
  return withNames(service, caller.serverId, reply).catch((error: unknown) => (screen.report(error), reply));
}

/** Finds the handler of a request and runs it. This is the one error boundary, for Discord and the terminal alike. */
export class Router {
  readonly typing: TypedGuesses;
  readonly boards: Boards;
  readonly #commands: Map<string, Command>;
  readonly #controls: Map<string, Control>;
  readonly #tools: Tools;
  readonly #report: (error: unknown, route: string) => void;

  constructor(commands: readonly Command[], tools: Tools, report: (error: unknown, route: string) => void) {
    this.#commands = new Map(commands.map((command) => [command.path, command]));
    this.#controls = new Map(
      commands.flatMap(({ controls = [] }) => controls.map((control) => [control.name, control])),
    );
    this.#tools = tools;
    this.boards = new Boards(tools.service, tools.poster, (error) => report(error, 'tidy'));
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
      const mayUpdate = input.onPrivateMessage || control?.onCard;
      const answers = control?.answers === 'update' && !mayUpdate ? 'private' : control?.answers;
      return control && answers && { name, answers, run: (context) => control.run(context, { ...input, args }) };
    }
    if (input.type === 'message-command') {
      const menu = [...this.#commands.values()].find(({ onMessage }) => onMessage?.name === input.name)?.onMessage;
      return menu && { name: menu.name, answers: 'private', run: (context) => menu.run(context, input.message) };
    }
    const command = this.#commands.get(input.path);
    if (input.type === 'suggest') {
      const spec = command?.options[input.option];
      const run: Handler['run'] = async (context) => {
        const values = (spec?.type === 'string' && (await spec.suggest?.(input.typed, context))) || [];
        return {
          visibility: 'private',
          write: () => ({ type: 'suggestions', values: values.slice(0, MAX_SUGGESTIONS) }),
        };
      };
      return { name: 'suggest', answers: 'suggestions', run };
    }
    return (
      command && { name: command.path, answers: command.answers, run: (context) => command.run(context, input.options) }
    );
  }

  async #run(
    handler: Handler,
    { caller, locale, replyKey, hasBot, canAttach, canPost, details }: Request,
  ): Promise<Handled> {
    const { service, roster } = this.#tools;
    const translator = this.#tools.translator.in(locale);
    const report = (error: unknown): void => this.#report(error, handler.name);
    const visit = new Visit(service, caller);
    const context = {
      caller,
      visit,
      replyKey,
      hasBot,
      canPost,
      details,
      screen: { canAttach, report },
      boards: this.boards,
      typing: this.typing,
      ...this.#tools,
      translator,
      roster: caller.scope === 'server' ? roster : withoutSearch(roster),
    };
    try {
      const response = await handler.run(context);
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
