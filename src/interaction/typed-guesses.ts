import { MAX_LENGTH } from '../game/rules.js';
import type { Translator } from '../i18n/translator.js';
import { renderGuess } from '../render/board/game-replies.js';
import type { Caller } from '../service/context.js';
import type { ShownGuess } from '../service/play/channel-play.js';
import { guessByTyping, listTyping, type TypingRefusal } from '../service/play/typing.js';
import type { Audience } from '../service/server/servers.js';
import { AlreadyHandled, Visit } from '../service/visit.js';
import type { BoardMessages } from './board-messages.js';
import type { Poster } from './poster.js';
import { ServerSurface, type SurfaceTools } from './surface.js';
import { writePost } from './wording.js';

/** Whether the bot gets to see what members write, or else what it lacks. */
type Hearing = 'hears' | 'needs-content' | 'needs-gateway';

/** This allows more than a word's length, since accents can be characters of their own, and a phone adds a space. */
const ONE_WORD = new RegExp(String.raw`^\s*[\p{L}\p{M}\p{DI}]{2,${4 * MAX_LENGTH}}\s*$`, 'u');

const REACTIONS: Partial<Record<TypingRefusal['code'], string>> = {
  'cooling-down': '⏳',
  flooding: '⏳',
  'already-guessed': '🔁',
};
const REFUSED = '🚫';
const FAILED = '⚠️';
const COUNTED_WITHOUT_BOARD = '✅';

interface TypingTools extends SurfaceTools {
  poster: Poster;
  translator: Translator;
}

/** Takes bare words as guesses, in the channels that an admin has chosen. */
export class TypedGuesses {
  hearing: Hearing = 'needs-content';
  readonly #tools: TypingTools;
  readonly #boards: BoardMessages;
  readonly #report: (error: unknown) => void;
  /** The chosen channels are kept in memory, so that a message in any other costs no query. */
  readonly #channels = new Set<string>();

  constructor(tools: TypingTools, boards: BoardMessages, report: (error: unknown) => void) {
    this.#tools = tools;
    this.#boards = boards;
    this.#report = report;
  }

  async start(hearing: Hearing): Promise<void> {
    this.hearing = hearing;
    for (const channelId of await this.#tools.service.run(listTyping)) this.#channels.add(channelId);
  }

  listen(channelId: string, on: boolean): void {
    this.#channels[on ? 'add' : 'delete'](channelId);
  }

  mayBeGuess(channelId: string, text: string): boolean {
    return this.#channels.has(channelId) && ONE_WORD.test(text);
  }

  /** Plays a message, whose ID stands for an interaction's. Resolves to the emoji to react with, if any. */
  async play(caller: Caller, text: string, limits: { flooding: boolean }): Promise<string | null> {
    const visit = new Visit(this.#tools.service, caller);
    try {
      const shown = await visit.act((action) => guessByTyping(action, text, limits));
      if (!shown) return null;
      if (shown.refusal) return REACTIONS[shown.refusal.code] ?? REFUSED;
      return (await this.#show(caller, visit.audience, shown)) ? null : COUNTED_WITHOUT_BOARD;
    } catch (error) {
      if (error instanceof AlreadyHandled) return null;
      this.#report(error);
      return FAILED;
    }
  }

  /** A message does not say whether the bot may attach files, so a picture that is refused goes again as text. */
  async #show(caller: Caller, audience: Audience, shown: ShownGuess, canAttach = true): Promise<boolean> {
    const surface = new ServerSurface(this.#tools, caller.serverId, canAttach, this.#report);
    const message = await writePost(this.#tools, audience, (t) => renderGuess(t, shown, surface));
    const posted = await this.#tools.poster.post(caller.channelId, message, `typed:${caller.interactionId}`);
    if (posted.refusal) {
      const hadPicture = (message.files ?? []).length > 0;
      return posted.refusal.code === 'no-permission' && hadPicture && this.#show(caller, audience, shown, false);
    }
    if (shown.tidy) await this.#boards.posted({ caller, canPost: true }, shown.game, posted.messageId);
    return true;
  }
}
