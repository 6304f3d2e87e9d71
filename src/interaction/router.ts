import { parseControlId } from '../render/controls.js';
import { ending } from '../render/board/game-text.js';
import { literal, paragraphs } from '../render/markup.js';
import { AlreadyHandled } from '../service/game-service.js';
import type { Game } from '../storage/queries/games.js';
import type { Answers, Command, CommandContext, Control, Tools } from './command.js';
import { privately, type Input, type Reply, type Request } from './request.js';

export interface Route {
  /** For logs and metrics. It holds nothing that a member typed. */
  name: string;
  answers: Answers | 'suggestions';
  /** Never rejects. Resolves to null for an interaction that has been handled before. */
  run(): Promise<Reply | null>;
}

interface Handler extends Pick<Route, 'name' | 'answers'> {
  run(context: CommandContext): Promise<Reply> | Reply;
}

export const APOLOGY = privately({ text: 'Sorry, something went wrong on my side. Please try again in a moment.' });

const UNKNOWN: Handler = {
  name: 'unknown',
  answers: 'private',
  run: () =>
    privately({ text: `I don't know that command or button. ${literal('/wordle help')} lists what I can do.` }),
};

function withLapses(reply: Reply, lapsed: readonly Game[]): Reply {
  if (reply.type !== 'message' || lapsed.length === 0) return reply;
  const visibility = lapsed.some(({ kind }) => kind === 'solo') ? 'private' : reply.visibility;
  return { ...reply, visibility, text: paragraphs(...lapsed.map(ending), reply.text) };
}

/** Finds the handler of a request and runs it. This is the one error boundary, for Discord and the terminal alike. */
export class Router {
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
    this.#report = report;
  }

  route(request: Request): Route {
    const handler = this.#find(request.input) ?? UNKNOWN;
    return { name: handler.name, answers: handler.answers, run: () => this.#run(handler, request) };
  }

  #find(input: Input): Handler | undefined {
    if (input.type === 'control') {
      const { name, args } = parseControlId(input.id);
      const control = this.#controls.get(name);
      return control && { name, answers: control.answers, run: (context) => control.run(context, { ...input, args }) };
    }
    const command = this.#commands.get(input.path);
    if (input.type === 'suggest') {
      const spec = command?.options[input.option];
      const suggest = spec?.type === 'string' ? spec.suggest : undefined;
      return {
        name: 'suggest',
        answers: 'suggestions',
        run: () => ({ type: 'suggestions', values: suggest?.(input.typed) ?? [] }),
      };
    }
    return (
      command && { name: command.path, answers: command.answers, run: (context) => command.run(context, input.options) }
    );
  }

  async #run(handler: Handler, { caller, canAttach, canPost }: Request): Promise<Reply | null> {
    const report = (error: unknown): void => this.#report(error, handler.name);
    const lapses: Game[] = [];
    const act: CommandContext['act'] = async (work) => {
      const { result, lapsed } = await this.#tools.service.act(caller, work);
      lapses.push(...lapsed);
      return result;
    };
    try {
      return withLapses(
        await handler.run({ caller, canPost, screen: { canAttach, report }, act, ...this.#tools }),
        lapses,
      );
    } catch (error) {
      if (error instanceof AlreadyHandled) return null;
      report(error);
      return APOLOGY;
    }
  }
}
