import { end, privatePlace, type Game } from '../../game/game.js';
import type { RulesName } from '../../game/rules.js';
import { saveGame } from '../../storage/queries/games.js';
import { refuse } from '../../support/outcome.js';
import type { Action } from '../context.js';
import { privateLanguage, privateRules } from '../member/own-choices.js';
import type { Refusable } from '../refusal.js';
import { settingsOf } from '../server/settings.js';
import { drawWords } from './drawn-words.js';
import { createGame, openGamesAt } from './games.js';
import { guessInOwnGame, showOwnGame, type ShownOwnGame } from './own-games.js';
import { seenBy } from './showing.js';

const KIND = 'private-practice';

export interface PracticeOptions {
  word?: string;
  rules?: RulesName;
  length?: number;
  boards?: number;
  language?: string;
}

function fits({ lexicons }: Action, game: Game, options: PracticeOptions): boolean {
  const length = lexicons.of(game.language).alphabet.lengthOf(game.words[0]);
  const own = { ...game, length, boards: game.words.length };
  return (['rules', 'length', 'boards', 'language'] as const).every(
    (name) => (options[name] ?? own[name]) === own[name],
  );
}

function startPractice(action: Action, options: PracticeOptions): Refusable<{ game: Game }> {
  const { boards, rules = privateRules(action, boards), length, language = privateLanguage(action) } = options;
  const drawn = drawWords(action, { language, length, boards, rules });
  if (drawn.refusal) return drawn;
  const dictionary = settingsOf(action.server).dictionary ?? false;
  return { game: createGame(action, { kind: KIND, rules, language, dictionary, words: drawn.words }) };
}

/** Shows the caller's practice game or guesses in it, after starting one if there is none of the kind asked for. */
export async function playPractice(action: Action, options: PracticeOptions): Promise<Refusable<ShownOwnGame>> {
  const { tx, now, caller } = action;
  const { word } = options;
  const { running } = await openGamesAt(action, privatePlace(caller.memberId, KIND));
  const goesOn = running !== undefined && fits(action, running, options);
  const isUnderWay = running !== undefined && running.guesses.length > 0;
  if (!goesOn && isUnderWay && word !== undefined) return refuse({ code: 'practice-fixed' });

  const found: Refusable<{ game: Game }> = goesOn ? { game: running } : startPractice(action, options);
  if (found.refusal) return found;
  const replaced = running && !goesOn ? saveGame(tx, end(running, 'replaced', now)) : undefined;
  const displaced = replaced && isUnderWay ? seenBy(action, replaced, caller.memberId) : undefined;
  const own = { game: found.game, countingGameId: null };
  return word === undefined ? { displaced, ...(await showOwnGame(action, own)) } : guessInOwnGame(action, own, word);
}
