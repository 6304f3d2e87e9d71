import { capitals } from '../game/letters.js';
import { stillPlaying, unsolvedScore, type Racer, type RaceView } from '../game/race.js';
import { isPictured, type Style } from '../game/view.js';
import { PODIUM } from '../history/rankings.js';
import type { Translator } from '../i18n/translator.js';
import type { ShownOwnGame } from '../service/play/own-games.js';
import type { ShownRace } from '../service/race/open-race.js';
import { packOf } from '../words/pack.js';
import { definitionOf, outOf } from './board/ending.js';
import { inText, textRows } from './board/rows.js';
import { pageOf } from '../support/page-of.js';
import { controlId, homeButton, pageButtons } from './controls.js';
import { gridOf, namedIn, resultsPicture, spreadOf } from './history/results-picture.js';
import {
  bold,
  clockTime,
  dotted,
  languageNote,
  lines,
  literal,
  mention,
  paragraphs,
  placeMark,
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
const BARS_IN_PICTURE = 10;

export function raceTitle(t: Translator, { duel, rounds }: Pick<RaceView, 'duel' | 'rounds'>): string {
  return t(duel ? 'race-duel' : rounds > 1 ? 'race-tournament' : 'race-title');
}

function heading(t: Translator, race: RaceView): string {
  const member = mention(t, race.starterId);
  const rival = mention(t, race.opponentId);
  return lines(
    dotted(
      bold(raceTitle(t, race)),
      languageNote(t, race.language),
      race.rounds > 1 && t('race-rounds', race),
      race.boards > 1 && t('race-boards', race),
      t('race-letters', { letters: race.length }),
      race.rules !== 'standard' && t('board-rules', race),
      race.dictionary && race.words === null && t('board-dictionary'),
    ),
    race.duel ? t('versus-heading', { member, rival }) : race.words === null && t('race-open', { member }),
  );
}

/** `1:05.312`, with the reader's decimal sign. */
function preciseTime(t: Translator, milliseconds: number): string {
  return stopwatch(Math.floor(milliseconds / 1000)) + t.decimal((milliseconds % 1000) / 1000, 3).slice(1);
}

const scoreOf = ({ game, rank }: Racer): number | null => (rank === null ? null : game.guesses.length);

const guessesOf = (racer: Racer): string => outOf(scoreOf(racer), racer.game.guessLimit);

/** Only the grids of a single word are small enough to show several racers' at once. */
const hasGrids = ({ rounds, boards }: RaceView): boolean => rounds === 1 && boards === 1;

function timeOf(t: Translator, { milliseconds, isClose }: Racer): string | false {
  return milliseconds !== null && (isClose ? preciseTime(t, milliseconds) : stopwatch(milliseconds / 1000));
}

const scoreAndTime = (t: Translator, racer: Racer): string => dotted(guessesOf(racer), timeOf(t, racer));

/** Each word's guesses, as in `3 X 4 –` for one word lost and one not played. */
function wordByWord({ scores }: Racer, rounds: number): string {
  return [...scores.map((score) => score ?? 'X'), ...Array<string>(rounds - scores.length).fill('–')].join(' ');
}

const tookPart = ({ game, scores }: Racer): boolean => game.guesses.length > 0 || scores.length > 0;

/** The duellists who never made a guess. A duel that only one of them played is no win over the other. */
function absentees(t: Translator, { duel, starterId, opponentId, racers }: RaceView): string[] {
  const hasPlayed = (id: string): boolean => racers.some((racer) => racer.game.starterId === id && tookPart(racer));
  const absent = duel ? [starterId, opponentId].filter((id) => id !== null && !hasPlayed(id)) : [];
  return absent.map((id) => t('race-never-played', { member: mention(t, id) }));
}

/** A duellist who never played has a line in the status instead. */
function listed({ duel, words, racers }: RaceView): Racer[] {
  return duel && words !== null ? racers.filter(tookPart) : racers;
}

/** A total counts every word still to come as lost, so it is shown only once it is final. */
function tournamentStanding(t: Translator, { rounds, words }: RaceView, racer: Racer, style: Style): string {
  const member = mention(t, racer.game.starterId);
  const card = literal(wordByWord(racer, rounds));
  if (words === null && racer.scores.length < rounds)
    return dotted(t('race-on-word', { member, word: racer.scores.length + 1 }), card);
  const place = racer.rank === null ? '' : `${placeMark(racer.rank, style)} `;
  return dotted(`${place}${member} ${racer.total}`, card, timeOf(t, racer));
}

function standing(t: Translator, race: RaceView, racer: Racer, style: Style): string {
  if (race.rounds > 1) return tournamentStanding(t, race, racer, style);
  const { game, rank } = racer;
  const member = mention(t, game.starterId);
  if (!game.over) return t('race-playing', { member, guesses: game.guesses.length, limit: game.guessLimit });
  if (game.status === 'expired') return t('race-unfinished', { member });
  return rank === null
    ? `${member} ${guessesOf(racer)}`
    : `${placeMark(rank, style)} ${member} ${scoreAndTime(t, racer)}`;
}

function withGrid(t: Translator, race: RaceView, racer: Racer, style: Style): string {
  return lines(standing(t, race, racer, style), ...textRows(t, racer.game, inText(style)));
}

/** A racer in a crowd, with their guesses once those are public, and until then the marks of their latest miss. */
function inBrief(t: Translator, race: RaceView, racer: Racer, style: Style): string {
  const line = standing(t, race, racer, style);
  if (race.rounds > 1) return line;
  const { game } = racer;
  const words = game.guesses.flatMap(({ word }) => word ?? []);
  const found = game.boards.filter(({ isFound }) => isFound).length;
  const latest =
    !game.over &&
    (hasGrids(race) ? textRows(t, game, style).at(-1) : found > 0 && t('boards-found', { found, boards: race.boards }));
  return lines(line, words.length > 0 ? literal(words.join(' ')) : latest);
}

function revealWords(t: Translator, words: readonly string[], language: string): string {
  const [word, another] = words;
  const pack = packOf(language);
  if (word !== undefined && another === undefined)
    return lines(t('race-over', { word: pack.print(word) }), definitionOf(word, language));
  return t('race-over-rounds', { words: t.and(words.map((each) => bold(pack.print(each)))) });
}

function status(t: Translator, { race, needsPresses, opensAt }: ShownRace): string {
  const { words, rounds, racers, endsAt } = race;
  if (words !== null)
    return lines(
      revealWords(t, words, race.language),
      ...absentees(t, race),
      !race.duel && racers.length === 0 && t('race-nobody'),
    );
  const waitsForStarter = !race.duel && racers.length > 0 && stillPlaying(racers, rounds) === 0;
  const when = relativeTime(endsAt);
  return lines(
    opensAt !== null && t('race-opens', { when: relativeTime(opensAt) }),
    rounds > 1 ? t('race-running-rounds', { when, unsolved: unsolvedScore(race.boards) }) : t('race-running', { when }),
    race.boards > 1 && t('race-several'),
    waitsForStarter && t('race-all-finished', { member: mention(t, race.starterId) }),
    needsPresses && smallPrint(t('race-needs-presses')),
  );
}

function buttonsOf(t: Translator, { id, words, duel }: RaceView): Button[] {
  if (words !== null)
    return [{ id: controlId('rematch', id), label: t('button-rematch'), tone: 'primary' }, homeButton(t)];
  const join: Button = { id: controlId('race-join', id), label: t('button-join'), tone: 'primary' };
  return duel ? [join] : [join, { id: controlId('race-end', id), label: t('button-end-race') }];
}

function barsPicture(t: Translator, race: RaceView, surface: Surface): Promise<Attachment | null> | null {
  const drawn = race.racers.filter(({ rank }) => rank !== null).slice(0, BARS_IN_PICTURE);
  const [top] = drawn;
  if (!top) return null;
  const memberIds = drawn.map(({ game }) => game.starterId);
  const isTournament = race.rounds > 1;
  const figureOf = (racer: Racer): string => (isTournament ? String(racer.total) : guessesOf(racer));
  return resultsPicture(t, surface, memberIds, (nameOf) => ({
    title: raceTitle(t, race),
    subtitle: dotted(
      isTournament && t('race-rounds', race),
      race.boards > 1 && t('race-boards', race),
      t('race-players', { players: listed(race).length }),
    ),
    winners: {
      names: drawn.flatMap(({ rank, game }) => (rank === 1 ? nameOf(game.starterId) : [])),
      more: 0,
      figure: figureOf(top),
    },
    parts: [
      {
        title: null,
        bars: drawn.map((racer) => ({
          rank: racer.rank ?? 0,
          name: nameOf(racer.game.starterId),
          figure: figureOf(racer),
          note: dotted(isTournament && wordByWord(racer, race.rounds), timeOf(t, racer)),
          share: top.total / racer.total,
        })),
      },
    ],
  }));
}

function racePicture(t: Translator, race: RaceView, surface: Surface): Promise<Attachment | null> | null {
  if (!hasGrids(race)) return barsPicture(t, race, surface);
  const word = race.words?.[0] ?? '';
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
      title: raceTitle(t, race),
      subtitle: dotted(
        isDrawable(word) && capitals(word, race.language),
        t('race-players', { players: racers.length }),
      ),
      winners: winners[0] ? { names, more: 0, figure: guessesOf(winners[0]) } : null,
      parts,
    };
  });
}

/** Shows as many racers as a message holds, the best first. A button leads to the rest. */
export async function renderRaceCard(
  t: Translator,
  shown: ShownRace,
  surface: Surface,
  above?: string,
): Promise<Message> {
  const { race, style } = shown;
  const racers = listed(race);
  const top = lines(above, heading(t, race), status(t, shown));
  const buttons = buttonsOf(t, race);
  const everyone = { id: controlId('racers', race.id, 1), label: t('button-everyone') };
  const file = race.words !== null && isPictured(style) && (await racePicture(t, race, surface));
  if (file) {
    const podium = racers.slice(0, PODIUM).map((racer) => standing(t, race, racer, style));
    if (racers.length > podium.length) buttons.push(everyone);
    return { text: paragraphs(top, lines(...podium)), files: [file], buttons };
  }
  if (hasGrids(race) && racers.length <= MAX_GRIDS) {
    const text = paragraphs(top, ...racers.map((racer) => withGrid(t, race, racer, style)));
    if (text.length <= MAX_TEXT) return { text, buttons };
  }

  const entries = racers.slice(0, RACERS_A_PAGE).map((racer) => inBrief(t, race, racer, style));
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
      dotted(bold(raceTitle(t, race)), t('leaderboard-page', { page, pages })),
      lines(...racers.map((racer) => inBrief(t, race, racer, style))),
    ),
    buttons: pageButtons(t, page, pages, (to) => controlId('racers', race.id, to)),
  };
}

/** Posted when a race ends long after its card was. Its first line is what finds it again, should its post be in doubt. */
export function renderRaceResult(t: Translator, shown: ShownRace, surface: Surface): Promise<Message> {
  const { race } = shown;
  const above = t('race-ended', { member: mention(t, race.starterId), time: clockTime(race.endedAt ?? race.endsAt) });
  return renderRaceCard(t, shown, surface, above);
}

/** The button that leads on from a finished word of a tournament. */
export function nextWordButton(t: Translator, { game, tournament }: ShownOwnGame): Button | null {
  if (!tournament || !game.over || !game.sealed || tournament.round + 1 === tournament.rounds) return null;
  return {
    id: controlId('race-next', tournament.raceId, tournament.round),
    label: t('button-next-word'),
    tone: 'primary',
  };
}

/** What a racer's own board says of the race: which word it is and when the race ends, or how a duel came out. */
export function raceNote(t: Translator, shown: ShownOwnGame): string | null {
  const { game, style, final, tournament } = shown;
  if (final) return lines(...final.racers.map((racer) => standing(t, final, racer, style)));
  if (!game.sealed || game.expiresAt === null) return null;
  const isDone = game.over && !nextWordButton(t, shown);
  return lines(
    tournament && t('note-race-word', { word: tournament.round + 1, rounds: tournament.rounds }),
    t(isDone ? 'note-race-waits' : 'note-race-ends', { when: relativeTime(game.expiresAt) }),
  );
}
