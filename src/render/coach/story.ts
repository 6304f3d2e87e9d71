import { isPrivate, traitsOf } from '../../game/kinds.js';
import { capitals } from '../../game/letters.js';
import type { GameView } from '../../game/view.js';
import type { Translator } from '../../i18n/translator.js';
import type { Analysis, Lesson, TurnAnalysis } from '../../solver/analysis.js';
import { bold, dotted, lines, literal, mention, paragraphs, smallPrint } from '../markup.js';
import { summary } from './verdict.js';

const STRONG_SKILL = 90;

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
  const by = isPrivate(game) ? [] : [mention(t, game.guesses[index]?.memberId ?? null)];
  // With one word left there is no choice to praise or to mend.
  const remark =
    before === 1 ? [] : lesson ? [advice(t, lesson, guess, game)] : skill >= STRONG_SKILL ? [t('story-strong')] : [];
  return [bold(String(index + 1)), named(guess, game), ...by, whatHappened(t, turn, game), ...remark].join(' ');
}

/** A game's analysis in everyday words, a line a turn. */
export function tellStory(t: Translator, game: GameView, analysis: Analysis): string {
  return paragraphs(
    lines(
      dotted(bold(t('analysis-title')), game.boards[0].word !== null && literal(game.boards[0].word)),
      summary(t, analysis, game.status === 'won', traitsOf(game).source === 'adversary'),
    ),
    lines(...analysis.turns.map((turn, index) => turnLine(t, turn, index, game))),
    smallPrint(t('story-details')),
  );
}
