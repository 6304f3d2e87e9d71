// Turns an analysis into the few words and figures that a player is told. A choice is judged as it looked before its
// hint, and luck by the hint alone. The game's words follow from its turns' words, so that they cannot disagree.
import type { TurnAnalysis } from './analysis.js';

/** The best first, each with the least skill that earns it. */
const GRADES = { best: 99, strong: 90, fair: 70, weak: 0 } as const;
export type Grade = keyof typeof GRADES;
const IN_ORDER = Object.keys(GRADES) as Grade[];

const LUCKY = 67;
const UNLUCKY = 32;
const EVEN = 50;

type Rated = Pick<TurnAnalysis, 'before' | 'after' | 'skill' | 'luck'>;

export interface TurnVerdict {
  /** To guess the only word that is left is no choice, though to miss it is a weak one. */
  choice: Grade | 'forced';
  /** A guess that could get only one hint has no luck. */
  luck: 'lucky' | 'even' | 'unlucky' | null;
}

export interface GameVerdict {
  /** The mean of the choices after the opener, since people keep an opener for fun. Null if there was none. */
  skill: number | null;
  play: Grade | 'forced';
  /** The mean of the turns that had any. Null if none had. */
  luck: number | null;
  fortune: 'good' | 'bad' | 'mixed' | 'average' | 'unneeded';
}

const gradeOf = (skill: number): Grade => IN_ORDER.find((grade) => skill >= GRADES[grade]) ?? 'weak';
const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

export function judgeTurn({ before, after, skill, luck }: Rated): TurnVerdict {
  const grade = gradeOf(skill);
  return {
    choice: before === 1 && grade === 'best' ? 'forced' : grade,
    luck: after === before ? null : luck >= LUCKY ? 'lucky' : luck <= UNLUCKY ? 'unlucky' : 'even',
  };
}

function judgePlay(turns: readonly Rated[]): Pick<GameVerdict, 'skill' | 'play'> {
  const skills = turns.slice(1).flatMap((turn) => (judgeTurn(turn).choice === 'forced' ? [] : turn.skill));
  if (skills.length === 0) return { skill: null, play: 'forced' };
  const worst = gradeOf(Math.min(...skills));
  const skill = Math.min(Math.round(mean(skills)), worst === 'best' ? GRADES.best : GRADES.best - 1);
  // Good turns do not make up for a weak one altogether.
  return { skill, play: worst === 'weak' && gradeOf(skill) === 'strong' ? 'fair' : gradeOf(skill) };
}

function judgeLuck(turns: readonly Rated[]): Pick<GameVerdict, 'luck' | 'fortune'> {
  const open = turns.filter((turn) => judgeTurn(turn).luck !== null);
  if (open.length === 0) return { luck: null, fortune: 'unneeded' };
  const luck = Math.round(mean(open.map((turn) => turn.luck)));
  const count = (wanted: TurnVerdict['luck']): number => open.filter((turn) => judgeTurn(turn).luck === wanted).length;
  const lead = count('lucky') - count('unlucky');
  if (count('even') === open.length) return { luck, fortune: 'average' };
  return { luck, fortune: lead > 0 && luck > EVEN ? 'good' : lead < 0 && luck < EVEN ? 'bad' : 'mixed' };
}

export function judgeGame(turns: readonly Rated[]): GameVerdict {
  return { ...judgePlay(turns), ...judgeLuck(turns) };
}

/** How many guesses a turn's choice costs on average, beside the best. */
export function lossOf({ expected, bestExpected }: Pick<TurnAnalysis, 'expected' | 'bestExpected'>): number {
  return expected - bestExpected;
}
