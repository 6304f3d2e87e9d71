import { isPrivate, traitsOf } from '../../game/kinds.js';
import type { GameView } from '../../game/view.js';
import type { Translator } from '../../i18n/translator.js';
import type { Analysis, TurnAnalysis } from '../../solver/analysis.js';
import { bold, dotted, lines, literal, mention, paragraphs, smallPrint } from '../markup.js';
import { verdict } from './verdict.js';

const isAdversarial = (game: GameView): boolean => traitsOf(game).source === 'adversary';

function narrowing(t: Translator, { before, after, remaining }: TurnAnalysis, solved: boolean): string {
  if (solved) return t('analysis-solved', { before });
  if (remaining.length === 0) return t('analysis-narrowed', { before, after });
  return t('analysis-narrowed-to', { before, after, words: literal(remaining.join(' ')) });
}

function advice(t: Translator, { guess, expected, best, bestExpected, proven }: TurnAnalysis): string {
  const own = { expected: t.decimal(expected, 2), basis: proven ? 'proven' : 'estimated' } as const;
  if (best === guess) return t('analysis-best-move', own);
  return t('analysis-better-move', { ...own, best: literal(best), bestExpected: t.decimal(bestExpected, 2) });
}

function renderTurn(t: Translator, turn: TurnAnalysis, index: number, game: GameView): string {
  const { guess, before, skill, luck } = turn;
  const by = isPrivate(game) ? '' : ` ${mention(t, game.guesses[index]?.memberId ?? null)}`;
  return lines(
    dotted(
      `**${index + 1}** ${literal(guess)}${by}`,
      t('analysis-skill', { skill }),
      before > 1 && !isAdversarial(game) && t('analysis-luck', { luck }),
    ),
    narrowing(t, turn, guess === game.boards[0].word),
    advice(t, turn),
  );
}

export function renderAnalysis(t: Translator, game: GameView, analysis: Analysis): string {
  return paragraphs(
    lines(
      dotted(bold(t('analysis-title')), game.boards[0].word !== null && literal(game.boards[0].word)),
      verdict(t, analysis, {
        won: game.status === 'won',
        adversarial: isAdversarial(game),
        language: game.alphabet.language,
      }),
    ),
    ...analysis.turns.map((turn, index) => renderTurn(t, turn, index, game)),
    smallPrint(t('analysis-key')),
  );
}
