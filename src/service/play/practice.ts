import { end, privatePlace, type Game } from '../../game/game.js';
import type { RulesName } from '../../game/rules.js';
import type { GameView } from '../../game/view.js';
import { refuse } from '../../outcome.js';
import { saveGame } from '../../storage/queries/games.js';
import type { Action } from '../context.js';
import { privateLanguage } from '../member/preferences.js';
import type { Refusable } from '../refusal.js';
import { settingsOf } from '../server/settings.js';
import { callersBoard, seenBy, type Board } from './boards.js';
import { createGame, drawWord, openGamesAt, saveGuess, tryGuess } from './games.js';

const KIND = 'private-practice';

export interface PracticeOptions {
  word?: string;
  rules?: RulesName;
  length?: number;
  language?: string;
  /** From a board's button: the guess is for this game or none. */
  gameId?: string;
}

export interface PracticeBoard extends Board {
  /** The unfinished game that made way for this one. */
  displaced?: GameView;
}

function fits({ lexicons }: Action, game: Game, options: PracticeOptions): boolean {
  const own = { ...game, length: lexicons.of(game.language).alphabet.lengthOf(game.word) };
  return (['rules', 'length', 'language'] as const).every((name) => (options[name] ?? own[name]) === own[name]);
}

function startPractice(action: Action, options: PracticeOptions): Refusable<{ game: Game }> {
  const { rules = 'standard', length, language = privateLanguage(action) } = options;
  const drawn = drawWord(action, { language, length });
  if (drawn.refusal) return drawn;
  const dictionary = settingsOf(action.server).dictionary ?? false;
  return { game: createGame(action, { kind: KIND, rules, language, dictionary, word: drawn.word }) };
}

/** Shows the caller's practice game or guesses in it, after starting one if there is none of the kind asked for. */
export async function playPractice(action: Action, options: PracticeOptions): Promise<Refusable<PracticeBoard>> {
  const { tx, now, caller, profile } = action;
  if (profile.barred) return refuse({ code: 'barred' });
  const { word, gameId } = options;
  const { running } = await openGamesAt(action, privatePlace(caller.memberId, KIND));
  if (gameId !== undefined && gameId !== running?.id) return refuse({ code: 'stale-board' });
  const goesOn = running !== undefined && fits(action, running, options);
  const isUnderWay = running !== undefined && running.guesses.length > 0;
  if (!goesOn && isUnderWay && word !== undefined) return refuse({ code: 'practice-fixed' });

  const found: Refusable<{ game: Game }> = goesOn ? { game: running } : startPractice(action, options);
  if (found.refusal) return found;
  const replaced = running && !goesOn ? saveGame(tx, end(running, 'replaced', now)) : undefined;
  const displaced = replaced && isUnderWay ? seenBy(action, replaced, caller.memberId) : undefined;
  if (word === undefined) return { displaced, ...callersBoard(action, found.game) };

  const played = tryGuess(action, found.game, word);
  if (played.refusal) return played;
  await saveGuess(action, found.game, played.game);
  return callersBoard(action, played.game);
}
