import type { Day } from '../../game/calendar.js';
import type { Style } from '../../game/kinds.js';
import { previousRequiredDay } from '../../history/streak.js';
import type { Transaction } from '../../storage/database.js';
import { findDailyWord, SOLO_DECK } from '../../storage/queries/daily-words.js';
import { findDaily, type Game } from '../../storage/queries/games.js';
import type { RecapSchedule } from '../../storage/queries/recaps.js';
import { countPlayers, listDayResults } from '../../storage/queries/results.js';
import type { Server } from '../../storage/queries/servers.js';
import { figuresOf, type StreakFigures } from './streaks.js';

export interface SoloResult {
  memberId: string;
  /** Null for a loss. */
  guesses: number | null;
  hard: boolean;
}

export interface Recap {
  day: Day;
  style: Style;
  soloWord: string | undefined;
  soloResults: SoloResult[];
  /** The recap channel's own daily. */
  channelGame: Game | undefined;
  players: number;
  games: number;
  wins: number;
  streak: StreakFigures;
}

/** Sums up the server's previous day, or returns null if nobody played on it. */
export async function readRecap(tx: Transaction, server: Server, schedule: RecapSchedule): Promise<Recap | null> {
  // That is yesterday, unless a change of zone skipped it. Days before `recapDay` have had their recap.
  const earliest = Math.max(previousRequiredDay(server.today.day, server.excused), schedule.recapDay);
  for (let day = server.today.day - 1; day >= earliest; day -= 1) {
    const key = { serverId: server.id, day };
    const games = (await listDayResults(tx, key)).filter(({ guesses }) => guesses > 0);
    if (games.length === 0) continue;
    return {
      day,
      style: server.settings.style,
      soloWord: (await findDailyWord(tx, { ...key, deck: SOLO_DECK }))?.word,
      soloResults: games.flatMap(({ kind, starterId, status, guesses, rules }) =>
        kind === 'solo' && starterId
          ? { memberId: starterId, guesses: status === 'won' ? guesses : null, hard: rules === 'hard' }
          : [],
      ),
      channelGame: await findDaily(tx, { ...key, place: schedule.channelId }),
      players: (await countPlayers(tx, key))?.count ?? 0,
      games: games.length,
      wins: games.filter(({ status }) => status === 'won').length,
      streak: figuresOf(server.streak, server),
    };
  }
  return null;
}
