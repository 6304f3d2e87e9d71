import type { Day } from '../../game/calendar.js';
import { asOf } from '../../game/game.js';
import { EVERYONE, viewOf, type GameView, type Style } from '../../game/view.js';
import type { Result } from '../../history/results.js';
import { previousRequiredDay } from '../../history/streak.js';
import { findDailyWord, SOLO_DECK } from '../../storage/queries/daily-words.js';
import { findDaily } from '../../storage/queries/games.js';
import type { RecapSchedule } from '../../storage/queries/recaps.js';
import { listDayResults } from '../../storage/queries/results.js';
import type { ServerContext } from '../context.js';
import { settingsOf } from '../server/settings.js';
import { figuresOf, type StreakFigures } from './streaks.js';

export interface Recap {
  day: Day;
  style: Style;
  soloWord: string | undefined;
  /** Of every game but the channels' own. */
  results: Result[];
  /** The recap channel's own daily. */
  channelGame: GameView | undefined;
  players: number;
  games: number;
  wins: number;
  streak: StreakFigures;
}

/** Members who played a channel's game together played one game. */
const countGames = (results: readonly Result[]): number =>
  new Set(results.map((result) => result.gameId ?? result)).size;

/** Sums up the server's previous day, or returns null if nobody played on it. */
export async function readRecap({ tx, now, server }: ServerContext, schedule: RecapSchedule): Promise<Recap | null> {
  // That is yesterday, unless a change of zone skipped it. Days before `recapDay` have had their recap.
  const earliest = Math.max(previousRequiredDay(server.today.day, server.excused), schedule.recapDay);
  for (let day = server.today.day - 1; day >= earliest; day -= 1) {
    const key = { serverId: server.id, day };
    const results = await listDayResults(tx, key);
    if (results.length === 0) continue;
    const [soloWord, channelGame] = await Promise.all([
      findDailyWord(tx, { ...key, deck: SOLO_DECK }),
      findDaily(tx, { ...key, place: schedule.channelId }),
    ]);
    return {
      day,
      style: settingsOf(server).style,
      soloWord: soloWord?.word,
      results: results.filter(({ game }) => game !== 'channel'),
      channelGame: channelGame && viewOf(asOf(channelGame, now), EVERYONE),
      players: new Set(results.map(({ memberId }) => memberId)).size,
      games: countGames(results),
      wins: countGames(results.filter(({ won }) => won)),
      streak: figuresOf(server.streak, server),
    };
  }
  return null;
}
