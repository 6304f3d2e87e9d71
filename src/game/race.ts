import { groupBy } from '../support/group-by.js';
import type { Alphabet } from './alphabet.js';
import { MINUTE } from './calendar.js';
import { end, newGame, privatePlace, type Game, type Hidden } from './game.js';
import { guessesFor, type RulesName } from './rules.js';
import { EVERYONE, viewOf, type GameView } from './view.js';

export const MAX_RACERS = 1000;
export const MAX_ROUNDS = 9;
export const MINUTES_A_ROUND = 10;
export const MAX_MINUTES = 24 * 60;
export const LATEST_START_MINUTES = 7 * MAX_MINUTES;

/** What a round counts as if it was lost, or never played. */
export function unsolvedScore(boards: number): number {
  return guessesFor(boards) + 1;
}

/** The same words, played by each racer in games of their own. To show it to anyone, take `viewOfRace`. */
export interface Race {
  id: string;
  serverId: string;
  channelId: string;
  /** These two are null once the member has deleted their data. */
  starterId: string | null;
  opponentId: string | null;
  /** Whether only its starter and their opponent may join. */
  duel: boolean;
  rules: RulesName;
  language: string;
  dictionary: boolean;
  /** Those of each round. A race with several rounds is a tournament. */
  words: readonly Hidden[];
  /** How many minutes it waits before it opens, and how many it then lasts. */
  starts: number;
  minutes: number;
  endsAt: number;
  endedAt: number | null;
  rematchId: string | null;
}

export function opensAt({ endsAt, minutes }: Pick<Race, 'endsAt' | 'minutes'>): number {
  return endsAt - minutes * MINUTE;
}

export interface Score {
  /** The guesses of each round that they have finished, or null if they lost it. */
  scores: (number | null)[];
  /** Of all the race's rounds. Each that they have not won counts as `unsolvedScore`. */
  total: number;
  /** Null for one who has found no word. */
  rank: number | null;
  /** The time that their words took. Null unless they have a rank, and have finished every word. */
  milliseconds: number | null;
}

export interface Racer extends Score {
  /** That of the latest word which they have opened. */
  game: GameView;
  /** Whether whole seconds might not tell this racer's time from that of a rival with another rank. */
  isClose: boolean;
}

/** All of a race that everyone may know. */
export interface RaceView extends Omit<Race, 'words'> {
  length: number;
  boards: number;
  rounds: number;
  /** Null until the race is over. */
  words: readonly string[] | null;
  /** The best first. */
  racers: Racer[];
}

export function mayJoin({ duel, starterId, opponentId }: Race, memberId: string): boolean {
  return !duel || memberId === starterId || memberId === opponentId;
}

/** `round` is counted from 0. */
export function racersGame(race: Race, round: number, start: { id: string; memberId: string; now: number }): Game {
  const { serverId, rules, language, dictionary, words, endsAt: expiresAt } = race;
  const { id, memberId, now } = start;
  return newGame({
    id,
    serverId,
    place: privatePlace(memberId, 'race'),
    kind: 'race',
    rules,
    language,
    dictionary,
    words: words[round] ?? [''],
    expiresAt,
    starterId: memberId,
    openedAt: now,
    sealed: true,
  });
}

/** A racer's game once the race is over: ended, and open to everyone. */
export function unseal(game: Game, at: number): Game {
  return { ...(game.endedAt === null ? end(game, 'expired', at) : game), sealed: false };
}

/** How many racers have a word left to finish. */
export function stillPlaying(racers: readonly Pick<Score, 'scores'>[], rounds: number): number {
  return racers.filter(({ scores }) => scores.length < rounds).length;
}

/** A racer's first game stands for them all, and their latest shows how far they are. */
export interface Ranked extends Score {
  first: Game;
  latest: Game;
}

const isPlayedOut = ({ status }: Game): boolean => status !== 'running' && status !== 'expired';
const timeOf = ({ openedAt, endedAt }: Game): number => Math.max(0, (endedAt ?? openedAt) - openedAt);

function scoreRacer(first: Game, games: readonly Game[], rounds: number): Ranked {
  const scores = games.filter(isPlayedOut).map(({ status, guesses }) => (status === 'won' ? guesses.length : null));
  const wins = scores.filter((score) => score !== null);
  const isTimed = wins.length > 0 && scores.length === rounds;
  return {
    first,
    latest: games.at(-1) ?? first,
    scores,
    total: wins.reduce((sum, score) => sum + score, unsolvedScore(first.words.length) * (rounds - wins.length)),
    rank: null,
    milliseconds: isTimed ? games.reduce((sum, game) => sum + timeOf(game), 0) : null,
  };
}

/** Leaving a word unplayed must not save time, so whoever has not finished is slower than all who have. */
const slowness = ({ milliseconds }: Score): number => milliseconds ?? Number.MAX_SAFE_INTEGER;
const compare = (a: Score, b: Score): number => a.total - b.total || slowness(a) - slowness(b);

/**
 * The lowest total first, then the shortest time. Last come those with no word found, the ones who still play first.
 * The games must be in the order of their rounds.
 */
export function rankRacers(games: readonly Game[], rounds: number): Ranked[] {
  const racers = [...groupBy(games, ({ starterId }) => starterId).values()]
    .flatMap((own) => (own[0] ? scoreRacer(own[0], own, rounds) : []))
    .sort(({ first: a }, { first: b }) => a.openedAt - b.openedAt || (a.id < b.id ? -1 : 1));
  const hasWin = ({ scores }: Score): boolean => scores.some((score) => score !== null);
  const isPlaying = ({ latest }: Ranked): number => Number(latest.status === 'running');
  const winners = racers.filter(hasWin).sort(compare);
  for (const [at, racer] of winners.entries()) {
    const ahead = winners[at - 1];
    racer.rank = ahead && compare(ahead, racer) === 0 ? ahead.rank : at + 1;
  }
  return [...winners, ...racers.filter((racer) => !hasWin(racer)).sort((a, b) => isPlaying(b) - isPlaying(a))];
}

/** The ranks that have the same total as the next rank up or down, and a time within a second of it. */
function closeRanks(racers: readonly Score[]): Set<number | null> {
  const close = racers.flatMap((racer, at) => {
    const ahead = racers[at - 1];
    if (!ahead || ahead.rank === racer.rank || ahead.total !== racer.total) return [];
    return slowness(racer) - slowness(ahead) < 1000 ? [ahead.rank, racer.rank] : [];
  });
  return new Set(close);
}

export function viewOfRace(race: Race, games: readonly Game[], alphabet: Alphabet): RaceView {
  const rounds = race.words.length;
  const racers = rankRacers(games, rounds);
  const close = closeRanks(racers);
  return {
    ...race,
    rounds,
    length: alphabet.lengthOf(race.words[0]?.[0] ?? ''),
    boards: race.words[0]?.length ?? 1,
    words: race.endedAt === null ? null : race.words.flat(),
    racers: racers.map(({ latest, scores, total, rank, milliseconds }) => ({
      game: viewOf(latest, EVERYONE, alphabet),
      scores,
      total,
      rank,
      milliseconds,
      isClose: close.has(rank),
    })),
  };
}
