import { isSealed } from '../game/kinds.js';
import { stillPlaying, type Racer, type RaceView } from '../game/race.js';
import type { Style } from '../game/view.js';
import type { Translator } from '../i18n/translator.js';
import type { RaceBoard } from '../service/race/open-race.js';
import type { RacersBoard } from '../service/race/racing.js';
import { renderBoard, type Screen } from './board/board.js';
import { definitionOf } from './board/ending.js';
import { inText, textRows } from './board/rows.js';
import { outOfSix } from './board/share.js';
import { controlId, pageButtons } from './controls.js';
import {
  bold,
  dotted,
  languageNote,
  lines,
  literal,
  mention,
  paragraphs,
  relativeTime,
  smallPrint,
  stopwatch,
} from './markup.js';
import { MAX_TEXT, type Button, type Message } from './message.js';

/** With more racers than this, whole grids would fill a phone's screen several times over. */
const MAX_GRIDS = 4;
const RACERS_A_PAGE = 15;
const MEDALS = ['🥇', '🥈', '🥉'];

function heading(t: Translator, race: RaceView): string {
  const [member, rival] = [mention(t, race.starterId), mention(t, race.opponentId)];
  return lines(
    dotted(
      bold(t(race.duel ? 'race-duel' : 'race-title')),
      languageNote(t, race.language),
      t('race-letters', { letters: race.length }),
      race.rules !== 'standard' && t('board-rules', race),
      race.dictionary && t('board-dictionary'),
    ),
    race.duel ? t('versus-heading', { member, rival }) : race.word === null && t('race-open', { member }),
  );
}

function standing(t: Translator, { game, rank, milliseconds }: Racer, style: Style): string {
  const member = mention(t, game.starterId);
  if (!game.over) return t('race-playing', { member, guesses: game.rows.length });
  if (game.status === 'expired') return t('race-unfinished', { member });
  const score = outOfSix(rank === null ? null : game.rows.length, false);
  if (rank === null || milliseconds === null) return `${member} ${score}`;
  const place = (style !== 'spoken' && MEDALS[rank - 1]) || bold(`${rank}.`);
  return dotted(`${place} ${member} ${score}`, stopwatch(milliseconds / 1000));
}

function withGrid(t: Translator, racer: Racer, style: Style): string {
  return lines(standing(t, racer, style), ...textRows(t, racer.game, inText(style)));
}

/** A racer in a crowd: their words once those are public, and until then the marks of their latest miss. */
function inBrief(t: Translator, racer: Racer, style: Style): string {
  const { game } = racer;
  const words = game.rows.flatMap(({ word }) => word ?? []);
  const latest = !game.over && textRows(t, game, style).at(-1);
  return lines(standing(t, racer, style), words.length > 0 ? literal(words.join(' ')) : latest);
}

function status(t: Translator, { race, needsPresses }: RaceBoard): string {
  const { word, racers, endsAt } = race;
  if (word !== null)
    return lines(t('race-over', { word }), definitionOf(word, race.language), racers.length === 0 && t('race-nobody'));
  const waitsForStarter = !race.duel && racers.length > 0 && stillPlaying(racers.map(({ game }) => game)) === 0;
  return lines(
    t('race-running', { when: relativeTime(endsAt) }),
    waitsForStarter && t('race-all-finished', { member: mention(t, race.starterId) }),
    needsPresses && smallPrint(t('race-needs-presses')),
  );
}

function buttonsOf(t: Translator, { id, word, duel }: RaceView): Button[] {
  if (word !== null) return [{ id: controlId('rematch', id), label: t('button-rematch'), tone: 'primary' }];
  const join: Button = { id: controlId('race-join', id), label: t('button-join'), tone: 'primary' };
  return duel ? [join] : [join, { id: controlId('race-end', id), label: t('button-end-race') }];
}

/** Shows as many racers as a message holds, the best first. A button leads to the rest. */
export function renderRaceCard(t: Translator, board: RaceBoard): Message {
  const { race, style } = board;
  const { racers } = race;
  const top = lines(heading(t, race), status(t, board));
  const buttons = buttonsOf(t, race);
  if (racers.length <= MAX_GRIDS) {
    const text = paragraphs(top, ...racers.map((racer) => withGrid(t, racer, style)));
    if (text.length <= MAX_TEXT) return { text, buttons };
  }

  const entries = racers.slice(0, RACERS_A_PAGE).map((racer) => inBrief(t, racer, style));
  const write = (): string => {
    const count = racers.length - entries.length;
    return paragraphs(top, lines(...entries, count > 0 && t('record-more', { count })));
  };
  while (write().length > MAX_TEXT) entries.pop();
  if (entries.length < racers.length)
    buttons.push({ id: controlId('racers', race.id, 1), label: t('button-everyone') });
  return { text: write(), buttons };
}

export function renderRacers(t: Translator, { race, style }: RaceBoard, asked: number): Message {
  const pages = Math.max(1, Math.ceil(race.racers.length / RACERS_A_PAGE));
  const page = Math.min(Math.max(asked, 1), pages);
  const shown = race.racers.slice((page - 1) * RACERS_A_PAGE, page * RACERS_A_PAGE);
  return {
    text: paragraphs(
      dotted(bold(t('race-title')), t('leaderboard-page', { page, pages })),
      lines(...shown.map((racer) => inBrief(t, racer, style))),
    ),
    buttons: pageButtons(t, page, pages, (to) => controlId('racers', race.id, to)),
  };
}

export function renderRacing(t: Translator, board: RacersBoard, screen: Screen): Promise<Message> {
  const { game, style, final } = board;
  if (!isSealed(game) || game.expiresAt === null) {
    return renderBoard(t, board, screen, { below: final?.racers.map((racer) => standing(t, racer, style)).join('\n') });
  }
  const when = relativeTime(game.expiresAt);
  return renderBoard(t, board, screen, { below: t(game.over ? 'note-race-waits' : 'note-race-ends', { when }) });
}
