import type { ChatMessage } from '../history/formats/message.js';
import type { Translator } from '../i18n/translator.js';
import type { Counts } from '../import/counts.js';
import type { Surface } from '../render/surface.js';
import type { ControlName } from '../render/controls.js';
import type { AnyRefusal } from '../render/refusals.js';
import type { Visit } from '../service/visit.js';
import type { Coach } from '../solver/coach/coach.js';
import type { Refused } from '../support/outcome.js';
import type { BoardMessages } from './board-messages.js';
import type { Draft } from './draft.js';
import type { Inspect } from './inspector.js';
import { readOptions, type OptionSpecs, type OptionValues } from './options.js';
import type { Poster } from './poster.js';
import type { Rater } from './rater.js';
import type { RawOptions, Request, Visibility } from './request.js';
import type { SurfaceTools } from './surface.js';
import type { TypedGuesses } from './typed-guesses.js';

/** The progress of reading a tracked channel's earlier messages. */
export interface CatchUp {
  messages: number;
  counts: Counts;
  /** Never rejects, since reading goes on through outages. `stopped` means that the bot or the tracking was stopped. */
  ended: Promise<'done' | 'stopped' | 'no-permission' | 'channel-gone'>;
}

export interface ChannelTracker {
  /** Whether Discord lets the bot see what members write. */
  readonly canRead: boolean;
  /** Starts to listen in a channel that is stored as tracked, and to read what it has missed there. */
  follow(serverId: string, channelId: string): CatchUp;
  forget(channelId: string): void;
  /** True once for each server whose tracking has stopped for want of Message Content. */
  takeNotice(serverId: string): boolean;
}

export interface Tools extends SurfaceTools {
  coach: Pick<Coach, 'analyze'>;
  poster: Poster;
  /** Null where there are no channels to read. */
  tracker: ChannelTracker | null;
  /** Missing where there are no permissions to look up. */
  inspect?: Inspect;
  translator: Translator;
}

export interface CommandContext extends Tools, Pick<Request, 'caller' | 'replyKey' | 'hasBot' | 'canPost' | 'details'> {
  /** Runs the command's actions. Any daily that they find out of time is announced above the reply. */
  visit: Visit;
  boards: BoardMessages;
  rater: Rater;
  surface: Surface;
  typing: TypedGuesses;
}

/** What a handler ends with. A refusal is worded by the router, and always in private. */
export type Response = Draft | Refused<AnyRefusal>;

/**
 * What a handler answers with when all goes well, which is how a slow one is acknowledged. A form cannot follow an
 * acknowledgement, so its handler must be quick. An update replaces the private message whose control was used, and on
 * any other message is a private reply.
 */
export type Answers = Visibility | 'form' | 'update';

/** Who may use a command or a control. The router refuses anyone else. A player is any member who is not barred. */
export type Requirement = 'anyone' | 'player' | 'manager';

/** A button or a form. */
export interface Control {
  name: ControlName;
  /** By default, what its command requires. */
  requires?: Requirement;
  answers: Answers;
  /** Marks a control on a public card. Its handler then says which of its drafts `replaces` the card. */
  onCard?: true;
  run(
    context: CommandContext,
    input: { args: string[]; fields: Record<string, string>; chosen?: string[]; onLayout?: boolean },
  ): Promise<Response> | Response;
}

export interface Command<Specs extends OptionSpecs = OptionSpecs, Options = RawOptions> {
  /** As typed after the slash: `wordle data export`. The catalogue describes it as `command-wordle-data-export`. */
  path: string;
  requires: Requirement;
  options: Specs;
  answers: Answers;
  run: (context: CommandContext, options: Options) => Promise<Response> | Response;
  /** The buttons and forms that belong to this command. */
  controls?: Control[];
  /** Another way in, from a message's Apps menu. Its reply is private. */
  onMessage?: { name: string; run: (context: CommandContext, message: ChatMessage) => Promise<Response> };
}

/** The name above a set of subcommands. */
export interface CommandGroup {
  path: string;
  /** Hides the group from members without Manage Server. Admins can override that, so the router checks too. */
  forManagers?: boolean;
}

/** Types a handler's options by their specs, and checks them before it runs. */
export function defineCommand<const Specs extends OptionSpecs>(
  command: Omit<Command<Specs, OptionValues<Specs>>, 'options'> & { options?: Specs },
): Command {
  const { options = {} as Specs } = command;
  return {
    ...command,
    options,
    run(context, raw) {
      const read = readOptions(options, raw);
      return read.refusal ? read : command.run(context, read.values);
    },
  };
}

/** What a menu calls a choice. Its value follows in brackets, since help and the docs refer to it by that. */
export function describeChoice(t: Translator, value: string, { ofLanguages = false } = {}): string {
  const name = t.has(`choice-${value}`) ? t.named(`choice-${value}`) : ofLanguages ? t.languageName(value) : value;
  return name === value || name.startsWith(`${value}:`) ? name : `${name} (${value})`;
}

/** The catalogue's description of a command or group, or of one of a command's options. */
export function describeCommand(t: Translator, path: string, option?: string): string {
  const id = `command-${path.replaceAll(' ', '-')}`;
  return t.named(option ? `${id}.${option}` : id);
}
