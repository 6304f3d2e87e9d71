import { capitals } from '../../game/letters.js';
import type { Messages } from '../../i18n/messages.js';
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

/** Guessing the one word that is left earns no praise, though missing it is a fault. */
function judgePlay(turns: TurnAnalysis[]): 'forced' | 'flawless' | 'strong' | 'decent' | 'loose' {
  const choices = turns.filter((turn) => turn.before > 1 || lossOf(turn) > 0);
  if (choices.length === 0) return 'forced';
  if (choices.every((turn) => lossOf(turn) === 0)) return 'flawless';
  const skill = mean(choices.map((turn) => turn.skill));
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

function judge(turns: TurnAnalysis[], won: boolean, adversarial: boolean): Messages['verdict'][0] {
  const luck = adversarial ? 'adversary' : judgeLuck(turns);
  return { result: won ? 'solved' : 'unsolved', guesses: turns.length, play: judgePlay(turns), luck };
}

/** One plain sentence that sums a game up. Against an adversary there is no luck to speak of. */
export function summary(t: Translator, { turns }: Analysis, won: boolean, adversarial = false): string {
  return turns.length === 0 ? t('verdict-no-guess') : t('verdict', judge(turns, won, adversarial));
}

/** The summary, with what the best word would have saved on the costliest turn. */
export function verdict(
  t: Translator,
  { turns }: Analysis,
  { won, adversarial = false, language }: { won: boolean; adversarial?: boolean; language: string },
): string {
  const [worst] = turns.toSorted((a, b) => lossOf(b) - lossOf(a));
  if (!worst || lossOf(worst) < NOTABLE_LOSS) return summary(t, { turns }, won, adversarial);
  return t('verdict-with-lesson', {
    ...judge(turns, won, adversarial),
    basis: worst.proven ? 'proven' : 'estimated',
    turn: turns.indexOf(worst) + 1,
    best: capitals(worst.best, language),
    saving: t.decimal(lossOf(worst), 2),
  });
}
