import { capitals } from '../../game/letters.js';
import type { Messages } from '../../i18n/messages.js';
import type { Translator } from '../../i18n/translator.js';
import type { Analysis } from '../../solver/analysis.js';
import { judgeGame, judgeTurn, lossOf, type GameVerdict } from '../../solver/verdicts.js';

interface Outcome {
  won: boolean;
  /** Against an adversary there is no luck to speak of. */
  adversarial?: boolean;
}

function judge({ turns }: Analysis, { won, adversarial }: Outcome): Messages['verdict'][0] {
  const { play, fortune } = judgeGame(turns);
  return {
    result: won ? 'solved' : 'unsolved',
    guesses: turns.length,
    play,
    luck: adversarial ? 'adversary' : fortune,
  };
}

/** One plain sentence that sums a game up. */
export function summary(t: Translator, analysis: Analysis, outcome: Outcome): string {
  return analysis.turns.length === 0 ? t('verdict-no-guess') : t('verdict', judge(analysis, outcome));
}

/** The summary, with what the best word would have saved on the costliest turn that counts for skill. */
export function verdict(t: Translator, analysis: Analysis, outcome: Outcome & { language: string }): string {
  const { turns } = analysis;
  const [worst] = turns.slice(1).sort((a, b) => lossOf(b) - lossOf(a));
  if (!worst || !['fair', 'weak'].includes(judgeTurn(worst).choice)) return summary(t, analysis, outcome);
  return t('verdict-with-lesson', {
    ...judge(analysis, outcome),
    basis: worst.proven ? 'proven' : 'estimated',
    turn: turns.indexOf(worst) + 1,
    best: capitals(worst.best, outcome.language),
    saving: t.decimal(lossOf(worst), 2),
  });
}

/** A dash stands for a figure that a game does not have. */
export const figureOf = (value: number | null): string => (value === null ? '–' : String(Math.round(value)));

export function skillAndLuck(t: Translator, { skill, luck }: Pick<GameVerdict, 'skill' | 'luck'>): string {
  return t('analysis-figures', { skill: figureOf(skill), luck: figureOf(luck) });
}
