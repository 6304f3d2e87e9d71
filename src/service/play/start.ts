import { MINUTE } from '../../game/calendar.js';
import { end, type Game } from '../../game/game.js';
import { KINDS, traitsOf, type Mode } from '../../game/kinds.js';
import type { RulesName } from '../../game/rules.js';
import { EVERYONE, type GameView } from '../../game/view.js';
import { saveGame } from '../../storage/queries/games.js';
import { findResult } from '../../storage/queries/results.js';
import { refuse } from '../../support/outcome.js';
import type { Action } from '../context.js';
import { awardPoints } from '../ledger/points.js';
import type { Refusable } from '../refusal.js';
import { serverLanguage, settingsOf } from '../server/settings.js';
import { dealWords, openDeck, whyNoDaily } from './daily-words.js';
import { drawWords } from './drawn-words.js';
import { createGame, lastPlayedAt, openGamesAt } from './games.js';
import { seenBy, showToAll, type ShownGame } from './showing.js';

export interface StartOptions {
  mode?: Mode;
  rules?: RulesName;
  length?: number;
  boards?: number;
  seed?: number;
  dictionary?: boolean;
  language?: string;
}

export interface ShownStart extends ShownGame {
  how: 'started' | 'resumed' | 'shown';
  /** The game that made way for this one. */
  displaced?: GameView;
  /** The caller has already guessed in another channel's daily today. */
  justForFun?: boolean;
  /** The server's dictionary setting overrode the option. */
  overruled?: boolean;
  /** The same, for its rules. */
  rulesOverruled?: boolean;
}

/** Starts the channel's game, resumes its daily, or shows the game that is running. */
export async function startGame(action: Action, options: StartOptions): Promise<Refusable<ShownStart>> {
  const custom = options.length !== undefined || options.seed !== undefined;
  const kind = options.mode ?? (custom || options.boards !== undefined ? 'practice' : 'daily');
  const { source } = KINDS[kind];
  if (source === 'deck' && custom) return refuse({ code: 'daily-is-fixed' });
  if (source === 'adversary' && options.seed !== undefined) return refuse({ code: 'adversary-takes-no-seed' });
  if (source !== 'draw' && (options.boards ?? 1) > 1)
    return refuse({ code: source === 'deck' ? 'daily-needs-one-board' : 'adversary-needs-one-board' });

  const { running, paused } = await openGamesAt(action, action.caller.channelId);
  if (running?.kind === kind) return { how: 'shown', ...showToAll(action, running) };
  if (source !== 'deck') return startCasual(action, kind, options, running);
  return paused ? resumeDaily(action, paused, running) : startDaily(action, options, running);
}

function resumeDaily(action: Action, paused: Game, running?: Game): Refusable<ShownStart> {
  const room = makeRoom(action, running);
  if (room.refusal) return room;
  const game = saveGame(action.tx, { ...paused, status: 'running', openedAt: action.now });
  return { how: 'resumed', ...room, ...showToAll(action, game) };
}

async function startDaily(action: Action, options: StartOptions, running?: Game): Promise<Refusable<ShownStart>> {
  const { tx, caller, server } = action;
  const [deck, callersResult] = await Promise.all([
    openDeck(action, caller.channelId),
    findResult(tx, { serverId: server.id, memberId: caller.memberId, day: server.today.day, game: 'channel' }),
  ]);
  // No daily is open here, so one that has had its word is over.
  if (deck.dealt) return refuse(await whyNoDaily(action, running?.kind ?? null));
  const room = makeRoom(action, running);
  if (room.refusal) return room;

  const dictionary = settingsOf(server).dictionary ?? options.dictionary ?? false;
  const rules = settingsOf(server).rules ?? options.rules ?? 'standard';
  const { language = serverLanguage(action) } = options;
  const words = await dealWords(action, deck, language);
  const game = createGame(action, { kind: 'daily', rules, language, dictionary, words });
  const notes = {
    justForFun: callersResult !== undefined,
    overruled: options.dictionary === !dictionary,
    rulesOverruled: (options.rules ?? rules) !== rules,
  };
  return { how: 'started', ...notes, ...room, ...showToAll(action, game) };
}

function startCasual(action: Action, kind: Mode, options: StartOptions, running?: Game): Refusable<ShownStart> {
  const { server } = action;
  const { language = serverLanguage(action) } = options;
  const drawn = drawWords(action, { ...options, language });
  if (drawn.refusal) return drawn;

  const room = makeRoom(action, running);
  if (room.refusal) return room;
  const game = createGame(action, {
    kind,
    rules: options.rules ?? 'standard',
    language,
    dictionary: options.dictionary ?? settingsOf(server).dictionary ?? false,
    // For the adversary this is only a stand-in, which it drops at the first guess.
    words: drawn.words,
  });
  return { how: 'started', ...room, ...showToAll(action, game) };
}

const IDLE_AFTER = 10 * MINUTE;

/** Clears the channel for another game, if the caller may: a daily is set aside, and any other game ends. */
export function makeRoom(action: Action, running: Game | undefined): Refusable<{ displaced?: GameView }> {
  const { tx, now, caller } = action;
  if (!running) return {};

  // The caller must wait until the game is idle if anyone else is playing it. Its players are those who have guessed, or
  // before any guess its starter. A scheduled game's starter is null. For a daily, that counts as another player, so that
  // everyone has to wait. A round that nobody has guessed in has no players, so anyone may replace it at once.
  const starters = running.starterId === null && running.day === null ? [] : [running.starterId];
  const players = running.guesses.length > 0 ? running.guesses.map(({ memberId }) => memberId) : starters;
  const freeAt = lastPlayedAt(running) + IDLE_AFTER;
  if (now < freeAt && players.some((player) => player !== caller.memberId)) {
    return refuse({ code: 'channel-busy', kind: running.kind, freeAt });
  }

  const displaced = saveGame(
    tx,
    traitsOf(running).expiry === 'day' ? { ...running, status: 'paused' } : end(running, 'replaced', now),
  );
  if (displaced.endedAt !== null) awardPoints(action, displaced);
  return { displaced: seenBy(action, displaced, EVERYONE) };
}
