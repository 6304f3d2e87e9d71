import { isArchived, isScored } from '../../game/kinds.js';
import type { GameView } from '../../game/view.js';
import type { Translator } from '../../i18n/translator.js';
import type { ShownBoard, ShownGuess } from '../../service/play/channel-play.js';
import type { ShownOwnGame } from '../../service/play/own-games.js';
import type { ShownGame } from '../../service/play/showing.js';
import type { ShownStart } from '../../service/play/start.js';
import { groupBy } from '../../support/group-by.js';
import { archiveButtons, controlId, homeButton } from '../controls.js';
import { announceBadges } from '../history/badges.js';
import { amount, gameTitle } from '../history/games.js';
import { dateOf, dotted, languageNote, lines, mention, paragraphs, relativeTime, smallPrint } from '../markup.js';
import type { Message } from '../message.js';
import { nextWordButton, raceNote } from '../race.js';
import type { Surface } from '../surface.js';
import { renderBoard } from './board.js';
import { ending, outOfSix, describeScore } from './ending.js';
import { textRows } from './rows.js';
import { hasSeveralBoards, severalBoards } from './several-boards.js';

function opening(t: Translator, { how, game }: ShownStart): string | null {
  if (how !== 'shown') return how === 'resumed' ? t('note-resumed') : null;
  return t(isScored(game) ? 'note-running' : 'note-running-casual');
}

function displacedNote(t: Translator, game: GameView): string {
  return game.over ? ending(t, game) : t('refusal-daily-set-aside');
}

export function renderStart(t: Translator, shown: ShownStart, surface: Surface): Promise<Message> {
  return renderBoard(t, shown, surface, {
    above: paragraphs(shown.displaced && displacedNote(t, shown.displaced), opening(t, shown)),
    below: lines(
      shown.justForFun && t('note-just-for-fun', { member: mention(t, shown.game.starterId) }),
      shown.overruled && t('note-dictionary-overruled'),
      shown.rulesOverruled && t('note-rules-overruled'),
    ),
  });
}

export function renderGuess(t: Translator, shown: ShownGuess, surface: Surface): Promise<Message> {
  const guesser = shown.game.guesses.at(-1)?.memberId ?? null;
  return renderBoard(t, shown, surface, {
    below: lines(
      shown.justForFun && t('note-just-for-fun', { member: mention(t, guesser) }),
      shown.serverStreak !== null && t('note-server-streak', { days: shown.serverStreak }),
    ),
  });
}

export function renderChannelBoard(t: Translator, shown: ShownBoard, surface: Surface): Promise<Message> {
  return renderBoard(t, shown, surface, shown.dailyWaiting ? { below: t('refusal-daily-set-aside') } : {});
}

/** How the rest of the server did on a past day's word. */
function othersNote(t: Translator, scores: readonly (number | null)[]): string {
  if (scores.length === 0) return t('note-archive-first');
  const wins = scores.filter((score) => score !== null);
  const inOrder = [...wins.sort((a, b) => a - b), ...scores.filter((score) => score === null)];
  const spread = [...groupBy(inOrder, (score) => score)].map(([score, all]) => `${outOfSix(score)} ×${all.length}`);
  const mean = wins.reduce((sum, score) => sum + score, 0) / wins.length;
  return lines(
    t('note-archive-others', { players: scores.length, wins: wins.length }),
    wins.length > 0 && t('note-archive-mean', { mean: amount(t, 'solo', mean, true) }),
    scores.length > 1 && smallPrint(dotted(...spread)),
  );
}

function streakNote(t: Translator, game: GameView, days: number): string {
  return hasSeveralBoards(game)
    ? t('note-game-streak', { game: gameTitle(t, game.kind), days })
    : t('note-own-streak', { days });
}

export async function renderOwnGame(t: Translator, shown: ShownOwnGame, surface: Surface): Promise<Message> {
  const { game, today, streak } = shown;
  const board = await renderBoard(t, shown, surface, {
    options: shown.isUsual ? '' : `language:${game.alphabet.language} `,
    above: lines(
      shown.displaced && ending(t, shown.displaced),
      shown.guessHeld && t(isArchived(game) ? 'note-archive-guess-held' : 'note-guess-held'),
      shown.wasPlayed && t('refusal-archive-played'),
    ),
    below: lines(
      raceNote(t, shown),
      shown.others && othersNote(t, shown.others),
      shown.justForFun && t('note-solo-for-fun'),
      streak !== null && streakNote(t, game, streak.current),
      streak !== null && streak.unbroken < streak.current && smallPrint(t('streak-unbroken', streak)),
      streak !== null && streak.freezes > 0 && t('note-freezes', streak),
      shown.badges && announceBadges(t, shown.badges),
      game.over &&
        isScored(game) &&
        game.day === today.day &&
        t(hasSeveralBoards(game) ? 'note-next-words' : 'note-next-word', { when: relativeTime(today.endsAt) }),
    ),
  });
  if (shown.wasPlayed) return { ...board, buttons: [...archiveButtons(t), homeButton(t)] };
  const next = nextWordButton(t, shown);
  return next ? { ...board, buttons: [next, ...(board.buttons ?? [])] } : board;
}

/** A finished solo game as everyone may see it, which is without a letter. */
export function renderShare(t: Translator, { game, style, today }: ShownGame): Message {
  const facts = { member: mention(t, game.starterId), date: dateOf(game.day ?? today.day), score: describeScore(game) };
  const language = languageNote(t, game.alphabet.language);
  if (!hasSeveralBoards(game)) {
    const text = lines(dotted(t('share-heading', facts), language), ...textRows(t, game, style));
    return { text, buttons: [{ id: controlId('solo'), label: t('button-play-solo') }] };
  }
  const heading = dotted(t('share-heading-several', { game: gameTitle(t, game.kind), ...facts }), language);
  return {
    text: lines(heading, severalBoards(t, game, style)),
    buttons: [{ id: controlId('solo', game.boards.length), label: t('button-play') }],
  };
}
