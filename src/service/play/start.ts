import type { Mode } from '../../game/kinds.js';
import type { RulesName } from '../../game/rules.js';
import { updateGame, type Game } from '../../storage/queries/games.js';
import { findMemberDay } from '../../storage/queries/members.js';
import { chooseBySeed, pick } from '../../words/pick.js';
import type { Action } from '../context.js';
import { issueDailyWord, refuseIfDailyIsOver } from './daily-words.js';
import { createGame, openGamesAt } from './games.js';
import { refuse, type Outcome } from '../refusal.js';
import { shownToAll, type Shown } from './boards.js';
import { makeRoom } from './takeover.js';

export interface StartOptions {
  mode?: Mode;
  rules?: RulesName;
  length?: number;
  seed?: number;
  dictionary?: boolean;
}

export interface Started extends Shown {
  how: 'started' | 'resumed' | 'shown';
  /** The game that made way for this one. */
  displaced?: Game;
  /** The caller has already guessed in another channel's daily today. */
  justForFun?: boolean;
  /** The server's dictionary setting overrode the option. */
  overruled?: boolean;
}

/** Starts the channel's game, resumes its daily, or shows the game that is running. */
export async function startGame(action: Action, options: StartOptions): Promise<Outcome<Started>> {
  const custom = options.length !== undefined || options.seed !== undefined;
  const mode = options.mode ?? (custom ? 'practice' : 'daily');
  if (mode === 'daily' && custom) return refuse({ code: 'daily-is-fixed' });
  if (mode === 'adversarial' && options.seed !== undefined) return refuse({ code: 'adversary-takes-no-seed' });

  const { running, paused } = await openGamesAt(action, action.caller.channelId);
  if (running?.kind === mode) return { how: 'shown', ...shownToAll(action, running) };
  return mode === 'daily' ? startDaily(action, options, running, paused) : startCasual(action, mode, options, running);
}

async function startDaily(
  action: Action,
  options: StartOptions,
  running?: Game,
  paused?: Game,
): Promise<Outcome<Started>> {
  const { tx, now, caller, server } = action;
  const over = paused ? null : await refuseIfDailyIsOver(action, running);
  if (over) return over;

  const room = await makeRoom(action, running);
  if (room.refusal) return room;
  if (paused) {
    const game = await updateGame(tx, paused, { status: 'running', openedAt: now });
    return { how: 'resumed', ...room, ...shownToAll(action, game) };
  }

  const dictionary = server.settings.dictionary ?? options.dictionary ?? false;
  const word = await issueDailyWord(action, caller.channelId);
  const game = await createGame(action, {
    place: caller.channelId,
    kind: 'daily',
    rules: options.rules ?? 'standard',
    dictionary,
    word,
  });
  const callersDay = await findMemberDay(tx, { serverId: server.id, memberId: caller.memberId, day: server.today.day });
  const notes = { justForFun: Boolean(callersDay?.firstGameId), overruled: options.dictionary === !dictionary };
  return { how: 'started', ...notes, ...room, ...shownToAll(action, game) };
}

async function startCasual(
  action: Action,
  kind: Exclude<Mode, 'daily'>,
  options: StartOptions,
  running?: Game,
): Promise<Outcome<Started>> {
  const { caller, server, lexicon, choose } = action;
  const length = options.length ?? lexicon.defaultLength;
  const answers = lexicon.answers(length);
  if (answers.length === 0) return refuse({ code: 'no-words-of-length', length, lengths: lexicon.lengths });

  const room = await makeRoom(action, running);
  if (room.refusal) return room;
  const game = await createGame(action, {
    place: caller.channelId,
    kind,
    rules: options.rules ?? 'standard',
    dictionary: options.dictionary ?? server.settings.dictionary ?? false,
    // For the adversary this is only a stand-in, which it drops at the first guess.
    word: pick(answers, options.seed === undefined ? choose : chooseBySeed(options.seed)),
  });
  return { how: 'started', ...room, ...shownToAll(action, game) };
}
