import { capitals } from '../game/letters.js';
import { stillPlaying, type Racer, type RaceView } from '../game/race.js';
import { isPictured, type Style } from '../game/view.js';
import type { Translator } from '../i18n/translator.js';
import type { ShownOwnGame } from '../service/play/own-games.js';
import type { ShownRace } from '../service/race/open-race.js';
import { definitionOf, outOfSix } from './board/ending.js';
import { inText, textRows } from './board/rows.js';
import { controlId, homeButton, pageButtons, pageOf } from './controls.js';
import { gridOf, namedIn, resultsPicture, spreadOf } from './history/results-picture.js';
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
import { MAX_TEXT, type Attachment, type Button, type Message } from './message.js';
import { isDrawable } from './pictures/names.js';
import type { Part } from './pictures/results.js';
import type { Surface } from './surface.js';

/** With more racers than this, whole grids would fill a phone's screen several times over. */
const MAX_GRIDS = 4;
const GRIDS_IN_PICTURE = 6;
const RACERS_A_PAGE = 15;
const MEDALS = ['🥇', '🥈', '🥉'];

function heading(t: Translator, race: RaceView): string {
  const member = mention(t, race.starterId);
  const rival = mention(t, race.opponentId);
  return lines(
    dotted(
      bold(t(race.duel ? 'race-duel' : 'race-title')),
      languageNote(t, race.language),
      t('race-letters', { letters: race.length }),
      race.rules !== 'standard' && t('board-rules', race),
      race.dictionary && race.word === null && t('board-dictionary'),
    ),
    race.duel ? t('versus-heading', { member, rival }) : race.word === null && t('race-open', { member }),
  );
}

/** `1:05.312`, with the reader's decimal sign. */
function preciseTime(t: Translator, milliseconds: number): string {
  return stopwatch(Math.floor(milliseconds / 1000)) + t.decimal((milliseconds % 1000) / 1000, 3).slice(1);
}

const scoreOf = ({ game, rank }: Racer): number | null => (rank === null ? null : game.guesses.length);

function scoreAndTime(t: Translator, racer: Racer): string {
  const { milliseconds, isClose } = racer;
  const time = milliseconds !== null && (isClose ? preciseTime(t, milliseconds) : stopwatch(milliseconds / 1000));
  return dotted(outOfSix(scoreOf(racer)), time);
}

const tookPart = ({ game }: Racer): boolean => game.guesses.length > 0 || game.status === 'given-up';

/** The duellists who never made a guess. A duel that only one of them played is no win over the other. */
function absentees(t: Translator, { duel, starterId, opponentId, racers }: RaceView): string[] {
  const hasPlayed = (id: string): boolean => racers.some((racer) => racer.game.starterId === id && tookPart(racer));
  const absent = duel ? [starterId, opponentId].filter((id) => id !== null && !hasPlayed(id)) : [];
  return absent.map((id) => t('race-never-played', { member: mention(t, id) }));
}

/** A duellist who never played has a line in the status instead. */
function listed({ duel, word, racers }: RaceView): Racer[] {
  return duel && word !== null ? racers.filter(tookPart) : racers;
}

function standing(t: Translator, racer: Racer, style: Style): string {
  const { game, rank } = racer;
  const member = mention(t, game.starterId);
  if (!game.over) return t('race-playing', { member, guesses: game.guesses.length });
  if (game.status === 'expired') return t('race-unfinished', { member });
  if (rank === null) return `${member} ${outOfSix(null)}`;
  const place = (style !== 'spoken' && MEDALS[rank - 1]) || bold(`${rank}.`);
  return `${place} ${member} ${scoreAndTime(t, racer)}`;
}

function withGrid(t: Translator, racer: Racer, style: Style): string {
  return lines(standing(t, racer, style), ...textRows(t, racer.game, inText(style)));
}

/** A racer in a crowd: their words once those are public, and until then the marks of their latest miss. */
function inBrief(t: Translator, racer: Racer, style: Style): string {
  const { game } = racer;
  const words = game.guesses.flatMap(({ word }) => word ?? []);
  const latest = !game.over && textRows(t, game, style).at(-1);
  return lines(standing(t, racer, style), words.length > 0 ? literal(words.join(' ')) : latest);
}

function status(t: Translator, { race, needsPresses }: ShownRace): string {
  const { word, racers, endsAt } = race;
  if (word !== null)
    return lines(
      t('race-over', { word }),
      definitionOf(word, race.language),
      ...absentees(t, race),
      !race.duel && racers.length === 0 && t('race-nobody'),
    );
  const waitsForStarter = !race.duel && racers.length > 0 && stillPlaying(racers.map(({ game }) => game)) === 0;
  return lines(
    t('race-running', { when: relativeTime(endsAt) }),
    waitsForStarter && t('race-all-finished', { member: mention(t, race.starterId) }),
    needsPresses && smallPrint(t('race-needs-presses')),
  );
}

function buttonsOf(t: Translator, { id, word, duel }: RaceView): Button[] {
  if (word !== null)
    return [{ id: controlId('rematch', id), label: t('button-rematch'), tone: 'primary' }, homeButton(t)];
  const join: Button = { id: controlId('race-join', id), label: t('button-join'), tone: 'primary' };
  return duel ? [join] : [join, { id: controlId('race-end', id), label: t('button-end-race') }];
}

function racePicture(t: Translator, race: RaceView, word: string, surface: Surface): Promise<Attachment | null> | null {
  const racers = listed(race);
  const drawn = racers.filter(({ game }) => game.guesses.length > 0).slice(0, GRIDS_IN_PICTURE);
  if (drawn.length === 0) return null;
  const scorers = racers.map((racer) => ({ memberId: racer.game.starterId, score: scoreOf(racer) }));
  const winners = drawn.filter(({ rank }) => rank === 1);
  return resultsPicture(t, surface, [...namedIn(scorers), ...drawn.map(({ game }) => game.starterId)], (nameOf) => {
    const grids = drawn.map((racer) => gridOf(racer.game, nameOf(racer.game.starterId), scoreAndTime(t, racer)));
    const parts: Part[] = [{ title: null, grids }];
    if (racers.length > 2) parts.unshift({ title: null, spread: spreadOf(scorers, nameOf) });
    const names = winners.map(({ game }) => nameOf(game.starterId));
    return {
      title: t(race.duel ? 'race-duel' : 'race-title'),
      subtitle: dotted(
        isDrawable(word) && capitals(word, race.language),
        t('race-players', { players: racers.length }),
      ),
      winners: winners[0] ? { names, more: 0, figure: outOfSix(scoreOf(winners[0])) } : null,
      parts,
    };
  });
}

/** Shows as many racers as a message holds, the best first. A button leads to the rest. */
export async function renderRaceCard(t: Translator, shown: ShownRace, surface: Surface): Promise<Message> {
  const { race, style } = shown;
  const racers = listed(race);
  const top = lines(heading(t, race), status(t, shown));
  const buttons = buttonsOf(t, race);
  const everyone = { id: controlId('racers', race.id, 1), label: t('button-everyone') };
  const file = race.word !== null && isPictured(style) && (await racePicture(t, race, race.word, surface));
  if (file) {
    const podium = racers.slice(0, MEDALS.length).map((racer) => standing(t, racer, style));
    if (racers.length > podium.length) buttons.push(everyone);
    return { text: paragraphs(top, lines(...podium)), files: [file], buttons };
  }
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
  if (entries.length < racers.length) buttons.push(everyone);
  return { text: write(), buttons };
}

export function renderRacers(t: Translator, { race, style }: ShownRace, asked: number): Message {
  const { items: racers, page, pages } = pageOf(race.racers, RACERS_A_PAGE, asked);
  return {
    text: paragraphs(
      dotted(bold(t('race-title')), t('leaderboard-page', { page, pages })),
      lines(...racers.map((racer) => inBrief(t, racer, style))),
    ),
    buttons: pageButtons(t, page, pages, (to) => controlId('racers', race.id, to)),
  };
}

/** What a racer's own board says of the race: when it ends, or how a duel came out. */
export function raceNote(t: Translator, { game, style, final }: ShownOwnGame): string | null {
  if (final) return lines(...final.racers.map((racer) => standing(t, racer, style)));
  if (!game.sealed || game.expiresAt === null) return null;
  return t(game.over ? 'note-race-waits' : 'note-race-ends', { when: relativeTime(game.expiresAt) });
}
