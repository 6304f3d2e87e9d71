import type { Alphabet } from './alphabet.js';
import { end, newGame, privatePlace, type Game } from './game.js';
import type { RulesName } from './rules.js';
import { EVERYONE, viewOf, type GameView } from './view.js';

export const MAX_RACERS = 100;
export const DEFAULT_MINUTES = 10;
export const MAX_MINUTES = 24 * 60;

/** One word, played by each racer in a game of their own. To show it to anyone, take `viewOfRace`. */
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
  word: string;
  minutes: number;
  endsAt: number;
  endedAt: number | null;
  rematchId: string | null;
}

export interface Racer {
  game: GameView;
  /** These two are null for one who has not found the word. */
  rank: number | null;
  milliseconds: number | null;
  /** Whether whole seconds might not tell this racer's time from that of a rival with another rank. */
  isClose: boolean;
}

/** All of a race that everyone may know. */
export interface RaceView extends Omit<Race, 'word'> {
  length: number;
  /** Null until the race is over. */
  word: string | null;
  /** The best first. */
  racers: Racer[];
}

export function mayJoin({ duel, starterId, opponentId }: Race, memberId: string): boolean {
  return !duel || memberId === starterId || memberId === opponentId;
}

export function racersGame(race: Race, { id, memberId, now }: { id: string; memberId: string; now: number }): Game {
  const { serverId, rules, language, dictionary, word, endsAt: expiresAt } = race;
  const place = privatePlace(memberId, 'race');
  return newGame({
    id,
    serverId,
    place,
    kind: 'race',
    rules,
    language,
    dictionary,
    word,
    expiresAt,
    starterId: memberId,
    openedAt: now,
    sealed: true,
  });
}

export function stillPlaying(games: readonly Pick<Game, 'status'>[]): number {
  return games.filter(({ status }) => status === 'running').length;
}

/** A racer's game once the race is over: ended, and open to everyone. */
export function unseal(game: Game, at: number): Game {
  return { ...(game.endedAt === null ? end(game, 'expired', at) : game), sealed: false };
}

const timeOf = ({ openedAt, endedAt }: Game): number => Math.max(0, (endedAt ?? openedAt) - openedAt);
const compareWins = (a: Game, b: Game): number => a.guesses.length - b.guesses.length || timeOf(a) - timeOf(b);

/** Fewest guesses first, then the shortest time from joining. Then come those who still play, and those who failed. */
export function rankRacers(games: readonly Game[]): { game: Game; rank: number | null }[] {
  const inOrder = games.toSorted((a, b) => a.openedAt - b.openedAt || a.id.localeCompare(b.id));
  const winners = inOrder.filter(({ status }) => status === 'won').sort(compareWins);
  const others = inOrder.filter(({ status }) => status !== 'won').sort((a, b) => stillPlaying([b]) - stillPlaying([a]));
  return [
    ...winners.map((game) => ({ game, rank: 1 + winners.findIndex((other) => compareWins(other, game) === 0) })),
    ...others.map((game) => ({ game, rank: null })),
  ];
}

export function viewOfRace(race: Race, games: readonly Game[], alphabet: Alphabet): RaceView {
  const winners = games.filter(({ status }) => status === 'won');
  const isClose = (game: Game): boolean =>
    winners.some(
      (other) =>
        other.guesses.length === game.guesses.length &&
        compareWins(other, game) !== 0 &&
        Math.abs(timeOf(other) - timeOf(game)) < 1000,
    );
  return {
    ...race,
    length: alphabet.lengthOf(race.word),
    word: race.endedAt === null ? null : race.word,
    racers: rankRacers(games).map(({ game, rank }) => ({
      game: viewOf(game, EVERYONE, alphabet),
      rank,
      milliseconds: rank === null ? null : timeOf(game),
      isClose: rank !== null && isClose(game),
    })),
  };
}
