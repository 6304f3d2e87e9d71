// Turns an analysis into the few words and figures that a player is told. A choice is judged as it looked before its
// hint, and luck by the hint alone. The game's words follow from its turns' words, so that they cannot disagree.
import type { TurnAnalysis } from '../solver/analysis.js';

/** The best first, each with the least skill that earns it. */
const GRADES = { best: 99, strong: 90, fair: 70, weak: 0 } as const;
export type Grade = keyof typeof GRADES;
const IN_ORDER = Object.keys(GRADES) as Grade[];

const LUCKY = 67;
const UNLUCKY = 32;

type Rated = Pick<TurnAnalysis, 'before' | 'after' | 'skill' | 'luck' | 'proven'>;

export interface TurnVerdict {
  /** To guess the only word that is left is no choice, though to miss it is a weak one. Only a proof makes one best. */
  choice: Grade | 'forced';
  /** A guess that could get only one hint has no luck. */
  luck: 'lucky' | 'even' | 'unlucky' | null;
}

export interface GameVerdict {
  /** The mean of the choices after the opener, since people keep an opener for fun. Null if there was none. */
  skill: number | null;
  play: Grade | 'forced';
  /** A mean of the turns that had any, in which a long shot weighs most. Null if none had. */
  luck: number | null;
  fortune: 'good' | 'bad' | 'mixed' | 'average' | 'unneeded';
}

const gradeOf = (skill: number): Grade => IN_ORDER.find((grade) => skill >= GRADES[grade]) ?? 'weak';
const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

const luckWordOf = (luck: number): TurnVerdict['luck'] =>
  luck >= LUCKY ? 'lucky' : luck <= UNLUCKY ? 'unlucky' : 'even';

export function judgeTurn({ before, after, skill, luck, proven }: Rated): TurnVerdict {
  const grade = gradeOf(skill);
  const top = before === 1 ? 'forced' : proven ? 'best' : 'strong';
  return { choice: grade === 'best' ? top : grade, luck: after === before ? null : luckWordOf(luck) };
}

function judgePlay(turns: readonly Rated[]): Pick<GameVerdict, 'skill' | 'play'> {
  const chosen = turns.slice(1).filter((turn) => judgeTurn(turn).choice !== 'forced');
  if (chosen.length === 0) return { skill: null, play: 'forced' };
  const share = (grade: Grade): number => mean(chosen.map((turn) => Number(judgeTurn(turn).choice === grade)));
  const highest = share('best') === 1 ? GRADES.best : GRADES.best - 1;
  const skill = Math.min(Math.round(mean(chosen.map((turn) => turn.skill))), highest);
  if (share('weak') > 1 / 2) return { skill, play: 'weak' };
  // Good turns do not make up for a weak one altogether.
  return { skill, play: share('weak') > 0 && gradeOf(skill) === 'strong' ? 'fair' : gradeOf(skill) };
}

/** The mean is taken of the log-odds, so that a win at one in 200 is not cancelled by one dull hint. */
function meanLuck(figures: readonly number[]): number {
  const logOdds = mean(figures.map((luck) => Math.log((luck + 0.5) / (99.5 - luck))));
  return Math.floor(100 / (1 + Math.exp(-logOdds)));
}

function judgeLuck(turns: readonly Rated[]): Pick<GameVerdict, 'luck' | 'fortune'> {
  const figures = turns.filter((turn) => judgeTurn(turn).luck !== null).map((turn) => turn.luck);
  if (figures.length === 0) return { luck: null, fortune: 'unneeded' };
  const luck = meanLuck(figures);
  const words = figures.map(luckWordOf);
  if (words.every((word) => word === 'even')) return { luck, fortune: 'average' };
  // The last hint is the one that a player remembers, so the game is never called its opposite.
  if (luck >= LUCKY && words.at(-1) !== 'unlucky') return { luck, fortune: 'good' };
  return { luck, fortune: luck <= UNLUCKY && words.at(-1) !== 'lucky' ? 'bad' : 'mixed' };
}

export function judgeGame(turns: readonly Rated[]): GameVerdict {
  return { ...judgePlay(turns), ...judgeLuck(turns) };
}

/** How many guesses a turn's choice costs on average, beside the best. */
export function lossOf({ expected, bestExpected }: Pick<TurnAnalysis, 'expected' | 'bestExpected'>): number {
  return expected - bestExpected;
}
