// A game's analysis, told in everyday words or given in figures.
import { isPrivate, traitsOf } from '../../game/kinds.js';
import { capitals } from '../../game/letters.js';
import type { GameView } from '../../game/view.js';
import type { Translator } from '../../i18n/translator.js';
import type { Analysis, Lesson, TurnAnalysis } from '../../solver/analysis.js';
import { bold, dotted, lines, literal, mention, paragraphs, smallPrint } from '../markup.js';
import { summary, verdict } from './verdict.js';

const STRONG_SKILL = 90;

const isAdversarial = (game: GameView): boolean => traitsOf(game).source === 'adversary';

function title(t: Translator, { boards: [{ word }] }: GameView): string {
  return dotted(bold(t('analysis-title')), word !== null && literal(word));
}

/** A turn's number and word, and in a shared game who played it. */
function turnHeading(t: Translator, game: GameView, index: number, word: string): string {
  const by = isPrivate(game) ? '' : ` ${mention(t, game.guesses[index]?.memberId ?? null)}`;
  return `${bold(String(index + 1))} ${word}${by}`;
}

function narrowing(t: Translator, { before, after, remaining }: TurnAnalysis, solved: boolean): string {
  if (solved) return t('analysis-solved', { before });
  if (remaining.length === 0) return t('analysis-narrowed', { before, after });
  return t('analysis-narrowed-to', { before, after, words: literal(remaining.join(' ')) });
}

function bestMove(t: Translator, { guess, expected, best, bestExpected, proven }: TurnAnalysis): string {
  const own = { expected: t.decimal(expected, 2), basis: proven ? 'proven' : 'estimated' } as const;
  if (best === guess) return t('analysis-best-move', own);
  return t('analysis-better-move', { ...own, best: literal(best), bestExpected: t.decimal(bestExpected, 2) });
}

function renderTurn(t: Translator, turn: TurnAnalysis, index: number, game: GameView): string {
  const { guess, before, skill, luck } = turn;
  return lines(
    dotted(
      turnHeading(t, game, index, literal(guess)),
      t('analysis-skill', { skill }),
      before > 1 && !isAdversarial(game) && t('analysis-luck', { luck }),
    ),
    narrowing(t, turn, guess === game.boards[0].word),
    bestMove(t, turn),
  );
}

/** A game's analysis in figures, a paragraph a turn. */
export function renderAnalysis(t: Translator, game: GameView, analysis: Analysis): string {
  const facts = { won: game.status === 'won', adversarial: isAdversarial(game), language: game.alphabet.language };
  return paragraphs(
    lines(title(t, game), verdict(t, analysis, facts)),
    ...analysis.turns.map((turn, index) => renderTurn(t, turn, index, game)),
    smallPrint(t('analysis-key')),
  );
}

const named = (word: string, { alphabet }: GameView): string => literal(capitals(word, alphabet.language));

function whatHappened(t: Translator, { guess, before, after, remaining }: TurnAnalysis, game: GameView): string {
  if (guess === game.boards[0].word) return before === 1 ? t('story-forced') : t('story-found', { before });
  const [only] = remaining;
  if (before === 1) return only === undefined ? t('story-nothing') : t('story-only-one', { word: named(only, game) });
  if (after === before) return t('story-nothing');
  if (after > 1 || only === undefined) return t('story-narrowed', { before, after });
  return t('story-left-one', { before, word: named(only, game) });
}

function advice(t: Translator, lesson: Lesson, played: string, game: GameView): string {
  const word = named(lesson.word, game);
  const guess = named(played, game);
  if (played === game.boards[0].word) return t('story-safer', { word });
  if (lesson.why === 'tells-apart')
    return t('story-tells-apart', { word, words: t.and(lesson.words.map((each) => named(each, game))) });
  if (lesson.why === 'leaves-fewer') return t('story-leaves-fewer', { ...lesson, word, guess });
  return lesson.why === 'might-win' ? t('story-might-win', { word, guess }) : t('story-quicker', { word });
}

function turnLine(t: Translator, turn: TurnAnalysis, index: number, game: GameView): string {
  const { guess, before, lesson, skill } = turn;
  // With one word left there is no choice to praise or to mend.
  const remark =
    before === 1 ? [] : lesson ? [advice(t, lesson, guess, game)] : skill >= STRONG_SKILL ? [t('story-strong')] : [];
  return [turnHeading(t, game, index, named(guess, game)), whatHappened(t, turn, game), ...remark].join(' ');
}

/** A game's analysis in everyday words, a line a turn. */
export function tellStory(t: Translator, game: GameView, analysis: Analysis): string {
  return paragraphs(
    lines(title(t, game), summary(t, analysis, game.status === 'won', isAdversarial(game))),
    lines(...analysis.turns.map((turn, index) => turnLine(t, turn, index, game))),
    smallPrint(t('story-details')),
  );
}
