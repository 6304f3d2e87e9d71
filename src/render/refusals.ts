import { isoDate } from '../game/calendar.js';
import { isArchived } from '../game/kinds.js';
import { MAX_LENGTH, MIN_LENGTH } from '../game/rules.js';
import type { PlainMessageId, Translator } from '../i18n/translator.js';
import type { GameChoice, Refusal } from '../service/refusal.js';
import type { CoachRefusal } from '../solver/coach/coach.js';
import { ending } from './board/ending.js';
import {
  archiveButtons,
  controlId,
  guessControls,
  homeButton,
  playButtons,
  practiceButton,
  wordArgument,
} from './controls.js';
import {
  channelLink,
  dateOf,
  dateRange,
  dotted,
  expansions,
  lines,
  literal,
  relativeTime,
  shortDate,
} from './markup.js';
import type { Button, Message } from './message.js';

/** What is wrong with a command's options. */
export type OptionRefusal =
  | { code: 'takes-no-options' }
  | { code: 'unknown-option'; options: string[] }
  | { code: 'option-missing' | 'option-not-boolean'; option: string }
  | { code: 'option-out-of-range'; option: string; min: number; max: number }
  | { code: 'option-not-a-choice'; option: string; choices: readonly string[] };

export type AnyRefusal = Refusal | CoachRefusal | OptionRefusal;

function describe(t: Translator, refusal: AnyRefusal): string {
  switch (refusal.code) {
    case 'wrong-length':
      return lines(t('refusal-wrong-length', { length: refusal.length }), expansions(t, refusal.expansions ?? []));
    case 'bad-replay':
      return lines(t('refusal-bad-replay'), expansions(t, refusal.expansions));
    case 'too-few-words':
      return t('refusal-too-few-words', refusal);
    case 'archive-too-old':
      return t('refusal-archive-too-old', { date: dateOf(refusal.firstDay) });
    case 'which-daily':
      return t('refusal-which-daily', { word: literal(wordArgument(refusal.word)) });
    case 'hard-position':
      return t('refusal-hard-position', refusal);
    case 'hard-count':
      return t('refusal-hard-count', refusal);
    case 'cooling-down':
      return t('refusal-cooling-down', { when: relativeTime(refusal.until) });
    case 'ran-out':
      return ending(t, refusal.game);
    case 'no-words-of-length':
      return t('refusal-no-words-of-length', { ...refusal, lengths: t.or(refusal.lengths.map(String)) });
    case 'english-only':
    case 'other-letters':
      return t(`refusal-${refusal.code}`, { language: t.languageName(refusal.language) });
    case 'daily-over':
      return t('refusal-daily-over', { when: relativeTime(refusal.nextAt), running: refusal.running ?? 'none' });
    case 'daily-in-thread':
      return t('refusal-daily-in-thread', { thread: channelLink(refusal.threadId) });
    case 'channel-busy':
      return t('refusal-channel-busy', { kind: refusal.kind, when: relativeTime(refusal.freeAt) });
    case 'cannot-give-up':
      return t('refusal-cannot-give-up', refusal);
    case 'bad-challenge-word':
    case 'bad-word':
      return t(`refusal-${refusal.code}`, { min: MIN_LENGTH, max: MAX_LENGTH });
    case 'clue-too-long':
    case 'out-of-turns':
    case 'too-many-words':
    case 'race-full':
    case 'season-name-too-long':
    case 'team-name-too-long':
    case 'too-many-schedules':
      return t(`refusal-${refusal.code}`, refusal);
    case 'still-racing':
      return t('refusal-still-racing', refusal);
    case 'season-clash':
      return t('refusal-season-clash', { dates: dateRange(t, refusal), start: literal(isoDate(refusal.firstDay)) });
    case 'zone-abbreviation':
      return t('refusal-zone-abbreviation', { meant: literal(refusal.meant) });
    case 'which-game':
      return lines(
        t(refusal.channel ? 'refusal-meant-private' : 'refusal-which-game', {
          word: literal(wordArgument(refusal.word)),
        }),
        refusal.channel && describe(t, refusal.channel),
      );
    case 'solo-over':
    case 'solo-spent':
      return t(`refusal-${refusal.code}`, { kind: refusal.kind, when: relativeTime(refusal.nextAt) });
    case 'archive-bad-date':
      return t('refusal-archive-bad-date', { example: literal(isoDate(refusal.example)) });
    case 'solo-revealed':
    case 'race-not-open':
    case 'archive-not-yet':
      return t(`refusal-${refusal.code}`, { when: relativeTime(refusal.nextAt) });
    case 'solo-rules-fixed':
      return t('refusal-solo-rules-fixed', refusal);
    case 'unknown-option':
      return t('refusal-unknown-option', { options: t.and(refusal.options.map(literal)) });
    case 'option-missing':
    case 'option-not-boolean':
      return t(`refusal-${refusal.code}`, { option: literal(refusal.option) });
    case 'option-out-of-range':
      return t('refusal-option-out-of-range', { ...refusal, option: literal(refusal.option) });
    case 'option-not-a-choice':
      return t('refusal-option-not-a-choice', { option: literal(refusal.option), choices: t.or(refusal.choices) });
    default:
      return t(`refusal-${refusal.code}` satisfies PlainMessageId);
  }
}

/** These leave the member with no game, so they lead on to one. */
const NOTHING_TO_PLAY: AnyRefusal['code'][] = [
  'daily-over',
  'stale-board',
  'ran-out',
  'out-of-turns',
  'solo-over',
  'solo-spent',
  'solo-revealed',
  'race-gone',
  'race-finished',
  'nothing-to-analyze',
  'archive-done',
];

/** A button for each game, which guesses the word in it. */
function choiceButtons(t: Translator, { word, games }: { word: string; games: GameChoice[] }): Button[] {
  return games.map((game, at) => ({
    id: controlId(guessControls(game).form, game.id, wordArgument(word)),
    label: dotted(
      t('button-which-game', { kind: game.kind }),
      games.some(({ language }) => language !== game.language) && t.languageName(game.language),
      isArchived(game) && game.day !== null
        ? shortDate(t, game.day)
        : games.some((other) => other !== game && other.kind === game.kind) && String(at + 1),
    ),
  }));
}

function buttonsOf(t: Translator, refusal: AnyRefusal): Button[] {
  if (refusal.code === 'no-game') return playButtons(t);
  if (refusal.code === 'daily-set-aside')
    return [{ id: controlId('start', 'daily'), label: t('button-resume') }, homeButton(t)];
  if (refusal.code === 'channel-busy')
    return [
      { id: controlId('channel-board'), label: t('button-join'), tone: 'primary' },
      practiceButton(t),
      homeButton(t),
    ];
  if (NOTHING_TO_PLAY.includes(refusal.code)) return [practiceButton(t), homeButton(t)];
  if (refusal.code.startsWith('archive-')) return [...archiveButtons(t), homeButton(t)];
  if (refusal.code === 'which-game') return choiceButtons(t, refusal);
  if (refusal.code === 'which-daily') {
    const word = wordArgument(refusal.word);
    const solo = {
      id: refusal.language ? controlId('solo-in', refusal.language, word) : controlId('solo', 1, word),
      label: t('button-which-game', { kind: 'solo' }),
    };
    return [...choiceButtons(t, refusal), solo];
  }
  if (!('retry' in refusal && refusal.retry)) return [];
  // Discord does not let a form answer a form, so the member has to press a button to open it again.
  const { game, word } = refusal.retry;
  const id = controlId(guessControls(game).button, game.id, wordArgument(word));
  return [{ id, label: t('button-try-again'), tone: 'primary' }];
}

export function renderRefusal(t: Translator, refusal: AnyRefusal): Message {
  return { text: describe(t, refusal), buttons: buttonsOf(t, refusal) };
}
