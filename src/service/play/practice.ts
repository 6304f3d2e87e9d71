import { end, privatePlace, type Game } from '../../game/game.js';
import { split } from '../../game/letters.js';
import type { RulesName } from '../../game/rules.js';
import { viewOf, type GameView } from '../../game/view.js';
import { refuse } from '../../outcome.js';
import { saveGame } from '../../storage/queries/games.js';
import { pick } from '../../words/pick.js';
import type { Action } from '../context.js';
import type { Refusable } from '../refusal.js';
import { settingsOf } from '../server/settings.js';
import { callersBoard, type Board } from './boards.js';
import { answersOfLength, createGame, openGamesAt, saveGuess, tryGuess } from './games.js';

const KIND = 'private-practice';

export interface PracticeOptions {
  word?: string;
  rules?: RulesName;
  length?: number;
  /** From a board's button: the guess is for this game or none. */
  gameId?: string;
}

export interface PracticeBoard extends Board {
  /** The unfinished game that made way for this one. */
  displaced?: GameView;
}

function fits(game: Game, { rules = game.rules, length = split(game.word).length }: PracticeOptions): boolean {
  return rules === game.rules && length === split(game.word).length;
}

function startPractice(action: Action, { rules = 'standard', length }: PracticeOptions): Refusable<{ game: Game }> {
  const { server, choose } = action;
  const list = answersOfLength(action, length);
  if (list.refusal) return list;
  const dictionary = settingsOf(server).dictionary ?? false;
  return { game: createGame(action, { kind: KIND, rules, dictionary, word: pick(list.answers, choose) }) };
}

/** Shows the caller's practice game or guesses in it, after starting one if there is none of the kind asked for. */
export async function playPractice(action: Action, options: PracticeOptions): Promise<Refusable<PracticeBoard>> {
  const { tx, now, caller, profile } = action;
  if (profile.barred) return refuse({ code: 'barred' });
  const { word, gameId } = options;
  const { running } = await openGamesAt(action, privatePlace(caller.memberId, KIND));
  if (gameId !== undefined && gameId !== running?.id) return refuse({ code: 'stale-board' });
  const goesOn = running !== undefined && fits(running, options);
  const isUnderWay = running !== undefined && running.guesses.length > 0;
  if (!goesOn && isUnderWay && word !== undefined) return refuse({ code: 'practice-fixed' });

  const found: Refusable<{ game: Game }> = goesOn ? { game: running } : startPractice(action, options);
  if (found.refusal) return found;
  const replaced = running && !goesOn ? saveGame(tx, end(running, 'replaced', now)) : undefined;
  const displaced = replaced && isUnderWay ? viewOf(replaced, caller.memberId) : undefined;
  if (word === undefined) return { displaced, ...callersBoard(action, found.game) };

  const played = tryGuess(action, found.game, word);
  if (played.refusal) return played;
  await saveGuess(action, found.game, played.game);
  return callersBoard(action, played.game);
}
