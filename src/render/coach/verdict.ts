import type { Translator } from '../../i18n/translator.js';
import type { Analysis, TurnAnalysis } from '../../solver/analysis.js';

const STRONG_SKILL = 85;
const FAIR_SKILL = 65;
const GOOD_LUCK = 62;
const BAD_LUCK = 38;
// Below this, a loss is within the error of an estimate, or too small to learn from.
const NOTABLE_LOSS = 0.1;

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;
const lossOf = (turn: TurnAnalysis): number => turn.expected - turn.bestExpected;

function judgePlay(turns: TurnAnalysis[]): 'flawless' | 'strong' | 'decent' | 'loose' {
  if (turns.every((turn) => lossOf(turn) === 0)) return 'flawless';
  const skill = mean(turns.map((turn) => turn.skill));
  if (skill >= STRONG_SKILL) return 'strong';
  return skill >= FAIR_SKILL ? 'decent' : 'loose';
}

function judgeLuck(turns: TurnAnalysis[]): 'unneeded' | 'good' | 'bad' | 'average' {
  // With one word left there is no luck to be had.
  const open = turns.filter((turn) => turn.before > 1);
  if (open.length === 0) return 'unneeded';
  const luck = mean(open.map((turn) => turn.luck));
  if (luck >= GOOD_LUCK) return 'good';
  return luck <= BAD_LUCK ? 'bad' : 'average';
}

/** One plain sentence that sums a game up. Against an adversary there is no luck to speak of. */
export function verdict(t: Translator, { turns }: Analysis, won: boolean, adversarial = false): string {
  if (turns.length === 0) return t('verdict-no-guess');
  const summary = {
    result: won ? 'solved' : 'unsolved',
    guesses: turns.length,
    play: judgePlay(turns),
    luck: adversarial ? 'adversary' : judgeLuck(turns),
  } as const;
  const worst = turns.reduce((a, b) => (lossOf(b) > lossOf(a) ? b : a));
  if (lossOf(worst) < NOTABLE_LOSS) return t('verdict', summary);
  return t('verdict-with-lesson', {
    ...summary,
    basis: worst.proven ? 'proven' : 'estimated',
    turn: turns.indexOf(worst) + 1,
    best: worst.best.toUpperCase(),
    saving: t.decimal(lossOf(worst), 2),
  });
}
