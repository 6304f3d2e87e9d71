// A game's analysis in everyday words. The same sentences go into a message and into a picture.
import { traitsOf } from '../../game/kinds.js';
import type { GameView } from '../../game/view.js';
import { judgeTurn, type TurnVerdict } from '../../history/verdicts.js';
import type { Translator } from '../../i18n/translator.js';
import type { WordPlacing } from '../../service/history/past-words.js';
import type { Analysis, Lesson, TurnAnalysis } from '../../solver/analysis.js';

export interface ToldTurn {
  grade: TurnVerdict['choice'];
  /** These two are about the choice, as it looked before the hint. */
  verdict: string;
  advice: string | null;
  /** These two are about the hint. */
  outcome: string;
  luck: string | null;
}

/** Writes a word into a sentence. */
type Naming = (word: string) => string;

export const isAdversarial = (game: GameView): boolean => traitsOf(game).source === 'adversary';

function adviceOf(t: Translator, lesson: Lesson, named: Naming): string {
  const word = named(lesson.word);
  if (lesson.why === 'tells-apart') return t('story-tells-apart', { word, words: lesson.words });
  if (lesson.why === 'leaves-fewer') return t('story-leaves-fewer', { word, percent: lesson.percent });
  return t(`story-${lesson.why}`, { word });
}

function outcomeOf(t: Translator, turn: TurnAnalysis, isFound: boolean, named: Naming): string {
  const { before, after, remaining } = turn;
  const [only] = remaining;
  if (isFound) return before === 1 ? t('story-forced') : t('story-found', { before });
  if (before === 1 && only !== undefined) return t('story-only-one', { word: named(only) });
  if (after === before) return t('story-nothing');
  if (after > 1 || only === undefined) return t('story-narrowed', { before, after });
  if (before === 2 && judgeTurn(turn).luck === 'unlucky') return t('story-toss-lost', { word: named(only) });
  return t('story-left-one', { before, word: named(only) });
}

export function tellTurns(t: Translator, game: GameView, { turns }: Analysis, named: Naming): ToldTurn[] {
  return turns.map((turn, index) => {
    const { choice, luck } = judgeTurn(turn);
    const isFound = game.status === 'won' && index === turns.length - 1;
    return {
      grade: choice,
      verdict: index === 0 && choice !== 'forced' ? t('story-opener', { choice }) : t('story-choice', { choice }),
      advice: turn.lesson && turn.before > 1 ? adviceOf(t, turn.lesson, named) : null,
      outcome: outcomeOf(t, turn, isFound, named),
      luck: luck === null || isAdversarial(game) ? null : t('story-luck', { luck }),
    };
  });
}

function tellCoach(t: Translator, game: GameView, { turns, ownGame = [] }: Analysis, named: Naming): string | null {
  if (ownGame.length === 0) return null;
  const isBeaten = game.status === 'won' && turns.length < ownGame.length;
  const heading = t(isBeaten ? 'story-coach-beaten' : 'story-coach', { guesses: ownGame.length });
  return `${heading}: ${ownGame.map(named).join(' ')}`;
}

function tellPlacing(t: Translator, { players, place, mean, isTied }: WordPlacing): string {
  if (players === 1) return t('story-first');
  const server = t('story-server', { players, mean: t.decimal(mean, 1) });
  return `${server} ${t(isTied ? 'story-place-tied' : 'story-place', { place })}`;
}

/** The coach's own game, and on a solo word how the server has done, none of whose letters this knows. */
export function tellOthers(
  t: Translator,
  { game, analysis, placing }: { game: GameView; analysis: Analysis; placing: WordPlacing | null },
  named: Naming,
): string[] {
  const { difficulty } = analysis;
  return [
    tellCoach(t, game, analysis, named),
    placing && tellPlacing(t, placing),
    difficulty &&
      t('story-difficulty', {
        level: difficulty.level,
        mean: t.decimal(difficulty.mean, 1),
        usual: t.decimal(difficulty.usual, 1),
      }),
  ].flatMap((line) => line ?? []);
}
