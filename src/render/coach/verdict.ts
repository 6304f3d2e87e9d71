import type { Analysis, TurnAnalysis } from '../../solver/analysis.js';

const STRONG_SKILL = 85;
const FAIR_SKILL = 65;
const GOOD_LUCK = 62;
const BAD_LUCK = 38;
// Below this, a loss is within the error of an estimate, or too small to learn from.
const NOTABLE_LOSS = 0.1;

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;
const lossOf = (turn: TurnAnalysis): number => turn.expected - turn.bestExpected;

function describePlay(turns: TurnAnalysis[]): string {
  if (turns.every((turn) => lossOf(turn) === 0)) return 'flawless play';
  const skill = mean(turns.map((turn) => turn.skill));
  if (skill >= STRONG_SKILL) return 'strong play';
  return skill >= FAIR_SKILL ? 'decent play' : 'loose play';
}

function describeLuck(turns: TurnAnalysis[]): string {
  // With one word left there is no luck to be had.
  const open = turns.filter((turn) => turn.before > 1);
  if (open.length === 0) return 'no luck needed';
  const luck = mean(open.map((turn) => turn.luck));
  if (luck >= GOOD_LUCK) return 'good luck';
  return luck <= BAD_LUCK ? 'bad luck' : 'average luck';
}

function describeLesson(turns: TurnAnalysis[]): string {
  const worst = turns.reduce((a, b) => (lossOf(b) > lossOf(a) ? b : a));
  if (lossOf(worst) < NOTABLE_LOSS) return '';
  const saving = `${worst.proven ? '' : 'about '}${lossOf(worst).toFixed(2)} guesses on average`;
  return `; on turn ${turns.indexOf(worst) + 1}, ${worst.best.toUpperCase()} would have saved ${saving}`;
}

/** One plain sentence that sums a game up. Against an adversary there is no luck to speak of. */
export function verdict({ turns }: Analysis, won: boolean, adversarial = false): string {
  if (turns.length === 0) return 'The game ended before its first guess.';
  const result = `${won ? 'Solved in' : 'Unsolved after'} ${turns.length} ${turns.length === 1 ? 'guess' : 'guesses'}`;
  const luck = adversarial ? 'against an adversary' : `and ${describeLuck(turns)}`;
  return `${result}, with ${describePlay(turns)} ${luck}${describeLesson(turns)}.`;
}
