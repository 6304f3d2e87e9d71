// A game's analysis, told in everyday words or given in figures.
import { isPrivate } from '../../game/kinds.js';
import { capitals } from '../../game/letters.js';
import { isPictured, type GameView, type Style } from '../../game/view.js';
import { judgeGame, judgeTurn, type GameVerdict } from '../../history/verdicts.js';
import type { Translator } from '../../i18n/translator.js';
import type { WordPlacing } from '../../service/history/past-words.js';
import type { Analysis, TurnAnalysis } from '../../solver/analysis.js';
import { outOf, describeScore } from '../board/ending.js';
import { controlId } from '../controls.js';
import { bold, dateOf, dotted, languageNote, lines, literal, mention, paragraphs, smallPrint } from '../markup.js';
import type { Attachment, Message } from '../message.js';
import { attach } from '../pictures/painter.js';
import type { Surface } from '../surface.js';
import { isAdversarial, tellOthers, tellTurns, type ToldTurn } from './story.js';
import { skillAndLuck, summary, verdict } from './verdict.js';

export interface ShownAnalysis {
  game: GameView;
  analysis: Analysis;
  style: Style;
  /** Null unless the game is on a solo word. */
  placing: WordPlacing | null;
}

/** Stands for the skill of a game that left no choice, or the luck of one whose hints were certain. */
const NO_FIGURE = '–';

const outcomeOf = (game: GameView): { won: boolean; adversarial: boolean } => ({
  won: game.status === 'won',
  adversarial: isAdversarial(game),
});

function figuresOf({ game, analysis }: Pick<ShownAnalysis, 'game' | 'analysis'>): Pick<GameVerdict, 'skill' | 'luck'> {
  const { skill, luck } = judgeGame(analysis.turns);
  return { skill, luck: isAdversarial(game) ? null : luck };
}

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
  const { guess, skill, luck } = turn;
  return lines(
    dotted(
      turnHeading(t, game, index, literal(game.guesses[index]?.word ?? guess)),
      t('analysis-skill', { skill }),
      judgeTurn(turn).luck !== null && !isAdversarial(game) && t('analysis-luck', { luck }),
    ),
    narrowing(t, turn, guess === game.boards[0].word),
    bestMove(t, turn),
  );
}

/** A game's analysis in figures, a paragraph a turn. */
export function renderAnalysis(t: Translator, game: GameView, analysis: Analysis): string {
  const facts = { ...outcomeOf(game), language: game.alphabet.language };
  return paragraphs(
    lines(title(t, game), verdict(t, analysis, facts)),
    ...analysis.turns.map((turn, index) => renderTurn(t, turn, index, game)),
    smallPrint(t('analysis-key')),
  );
}

const hintOf = ({ outcome, luck }: ToldTurn): string => (luck === null ? outcome : `${outcome} ${luck}`);

function storyInText(t: Translator, shown: ShownAnalysis, named: (word: string) => string): string {
  const { game, analysis } = shown;
  const turns = tellTurns(t, game, analysis, named).map((turn, index) => {
    const heading = turnHeading(t, game, index, named(game.guesses[index]?.word ?? ''));
    return lines(dotted(heading, turn.verdict), turn.advice, smallPrint(hintOf(turn)));
  });
  return paragraphs(...turns, lines(...tellOthers(t, shown, named)));
}

const TONES = { best: 'good', strong: 'good', fair: 'plain', forced: 'plain', weak: 'poor' } as const;

function storyPicture(t: Translator, shown: ShownAnalysis, surface: Surface): Promise<Attachment | null> {
  const { game, analysis } = shown;
  const { language } = game.alphabet;
  const [{ rows, word }] = game.boards;
  const named = (each: string): string => capitals(each, language);
  const { skill, luck } = figuresOf(shown);
  const told = tellTurns(t, game, analysis, named);
  const picture = {
    title: t('analysis-title'),
    subtitle: named(word ?? ''),
    language,
    figures: [
      { value: outOf(game.score, game.guessLimit), caption: t('analysis-picture-guesses') },
      { value: String(skill ?? NO_FIGURE), caption: t('analysis-picture-skill') },
      { value: String(luck ?? NO_FIGURE), caption: t('analysis-picture-luck') },
    ],
    turns: rows.flatMap((row, at) => {
      const turn = told[at];
      return turn
        ? { row, verdict: turn.verdict, tone: TONES[turn.grade], advice: turn.advice, hint: hintOf(turn) }
        : [];
    }),
    notes: tellOthers(t, shown, named),
  };
  const said = picture.turns.map(({ row, verdict, advice, hint }) => [`${row.word}: ${verdict}.`, advice, hint]);
  return attach(surface, { analysis: picture }, lines(...said.flat(), ...picture.notes).replaceAll('\n', ' '));
}

/** A picture cannot mention anyone, so who played each turn stands above it. */
function listGuessers(t: Translator, { guesses }: GameView): string {
  return dotted(...guesses.map(({ memberId }, index) => `${bold(String(index + 1))} ${mention(t, memberId)}`));
}

/** A game's analysis in everyday words. */
export async function renderStory(t: Translator, shown: ShownAnalysis, surface: Surface): Promise<Message> {
  const { game, analysis, style } = shown;
  const figures = figuresOf(shown);
  const top = lines(title(t, game), skillAndLuck(t, figures, bold), summary(t, analysis, outcomeOf(game)));
  const keys = [figures.skill !== null && t('story-key-skill'), figures.luck !== null && t('story-key-luck')];
  const key = keys.some(Boolean) && smallPrint(keys.filter(Boolean).join(' '));
  const file = isPictured(style) && surface.canAttach && (await storyPicture(t, shown, surface));
  if (file) return { text: lines(top, !isPrivate(game) && listGuessers(t, game), key), files: [file] };
  const named = (word: string): string => literal(capitals(word, game.alphabet.language));
  return { text: paragraphs(top, storyInText(t, shown, named), key) };
}

/** A solo game's figures as everyone may see them, which is without a letter. */
export function renderRatingShare(
  t: Translator,
  game: GameView,
  figures: Pick<GameVerdict, 'skill' | 'luck'>,
): Message {
  const facts = { member: mention(t, game.starterId), date: dateOf(game.day ?? 0), score: describeScore(game) };
  return {
    text: lines(
      dotted(t('share-heading', facts), languageNote(t, game.alphabet.language)),
      skillAndLuck(t, figures, bold, NO_FIGURE),
    ),
    buttons: [{ id: controlId('solo'), label: t('button-play-solo') }],
  };
}
