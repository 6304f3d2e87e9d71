import { isRaced, traitsOf } from '../../game/kinds.js';
import { pointsOf } from '../../game/points.js';
import { MAX_GUESSES } from '../../game/rules.js';
import type { GameView } from '../../game/view.js';
import type { Translator } from '../../i18n/translator.js';
import { packOf } from '../../words/pack.js';
import { dateOf, dotted, lines, mention } from '../markup.js';

/** `3/6`, or `X/6` for a loss, with a star for hard rules. */
export function outOfSix(guesses: number | null, hard = false): string {
  return `${outOf(guesses, MAX_GUESSES)}${hard ? '*' : ''}`;
}

export function outOf(guesses: number | null, limit: number): string {
  return `${guesses ?? 'X'}/${limit}`;
}

/** `3/6` on one board. On several it is `9 (4+5)`, or `X (4+X)` for a loss. */
export function describeScore({ score, rules, boards }: GameView): string {
  if (boards.length === 1) return outOfSix(score, rules === 'hard');
  return `${score ?? 'X'} (${boards.map(({ isFound, rows }) => (isFound ? rows.length : 'X')).join('+')})`;
}

export function definitionOf(word: string, language: string): string | undefined {
  const definition = packOf(language).define(word);
  return definition && `> ${definition.headword}: ${definition.gloss}`;
}

function pointsLine(t: Translator, game: GameView): string | false {
  const { guesses, status, boards, alphabet } = game;
  const { word } = boards[0];
  const earned = traitsOf(game).earnsPoints && word !== null ? [...pointsOf({ word, guesses, status }, alphabet)] : [];
  const members = earned.sort(([, a], [, b]) => b - a).map(([memberId, points]) => `${mention(t, memberId)} ${points}`);
  return members.length > 0 && t('ending-points', { members: dotted(...members) });
}

/** A winner has seen the word, so it is given only if its tiles could not spell it. */
function wordLines(t: Translator, { status, boards, alphabet }: GameView): (string | false | undefined)[] {
  const words = boards.flatMap(({ word }) => word ?? []);
  const printed = (word: string): string => packOf(alphabet.language).print(word);
  const [first, second] = words.map(printed);
  const given =
    status === 'won'
      ? words.map((word) => alphabet.tiles(word) !== word && t('ending-spelling', { word: printed(word) }))
      : [
          first &&
            (second ? t('ending-words', { words: t.and(words.map(printed)) }) : t('ending-word', { word: first })),
        ];
  return [...given, ...words.map((word) => definitionOf(word, alphabet.language))];
}

/** The result of a finished game, with its words, what they mean, and any points. */
export function ending(t: Translator, game: GameView): string {
  const { kind, day, status, boards } = game;
  const found = boards.filter(({ isFound }) => isFound).length;
  return lines(
    status === 'expired' && day !== null && t('ending-expired', { kind, date: dateOf(day) }),
    status === 'replaced' && t('ending-replaced', { kind }),
    status === 'won' && t('ending-won'),
    status === 'won' && boards.length > 1 && !isRaced(game) && t('ending-score', { score: describeScore(game) }),
    status !== 'won' && status !== 'replaced' && t('ending-lost'),
    status !== 'won' && found > 0 && t('boards-found', { found, boards: boards.length }),
    ...wordLines(t, game),
    pointsLine(t, game),
  );
}
