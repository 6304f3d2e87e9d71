import type { Screen } from '../render/board/board.js';
import type { ControlName } from '../render/controls.js';
import { renderRefusal } from '../render/refusals.js';
import type { Action, Caller } from '../service/context.js';
import type { GameService } from '../service/game-service.js';
import type { Refused } from '../service/refusal.js';
import type { Coach } from '../solver/coach/coach.js';
import { readOptions, type OptionSpecs, type OptionValues } from './options.js';
import type { Poster } from './poster.js';
import { privately, type MessageReply, type RawOptions, type Reply, type Visibility } from './request.js';

export interface Tools {
  service: GameService;
  coach: Pick<Coach, 'analyze'>;
  poster: Poster;
}

export interface CommandContext extends Tools {
  caller: Caller;
  screen: Screen;
  canPost: boolean;
  /** Runs the command's one action. Any daily that it finds out of time is announced above the reply. */
  act: <T>(work: (action: Action) => Promise<T>) => Promise<T>;
}

/**
 * What a handler answers with when all goes well, which is how a slow one is acknowledged. A form cannot follow an
 * acknowledgement, so its handler must be quick.
 */
export type Answers = Visibility | 'form';

/** A button or a form. */
export interface Control {
  name: ControlName;
  answers: Answers;
  run(
    context: CommandContext,
    input: { args: string[]; fields: Record<string, string>; onPrivateMessage: boolean },
  ): Promise<Reply> | Reply;
}

export interface Command<Specs extends OptionSpecs = OptionSpecs, Options = RawOptions> {
  /** As typed after the slash: `wordle data export`. */
  path: string;
  description: string;
  options: Specs;
  answers: Answers;
  run(context: CommandContext, options: Options): Promise<Reply> | Reply;
  /** The buttons and forms that belong to this command. */
  controls?: Control[];
}

/** The name above a set of subcommands. */
export interface CommandGroup {
  path: string;
  description: string;
  /** Hides the group from members without Manage Server. Admins can override that, so the service checks too. */
  forManagers?: boolean;
}

/** Types a handler's options by their specs, and checks them before it runs. */
export function defineCommand<const Specs extends OptionSpecs>(command: Command<Specs, OptionValues<Specs>>): Command {
  return {
    ...command,
    run(context, raw) {
      const read = readOptions(command.options, raw);
      return 'problem' in read ? privately({ text: read.problem }) : command.run(context, read.values);
    },
  };
}

export function refusing({ refusal }: Refused): MessageReply {
  return privately(renderRefusal(refusal));
}
