import type { Style } from '../../game/view.js';
import { ALL_WORDLES, isWordle } from '../../history/results.js';
import { firstDayOf, spanOf, type Measure, type Period } from '../../history/standings.js';
import { RANKINGS, type Entry, type Score, type Table } from '../../storage/queries/standings.js';
import type { Action } from '../context.js';
import { readFresh, type Needs } from '../ledger/refresh.js';
import { ownToday, privateStyle } from '../member/own-days.js';
import { settingsOf } from '../server/settings.js';
import type { Visit } from '../visit.js';

const PAGE_SIZE = 10;

export interface Rank extends Entry {
  rank: number;
}

export interface LeaderboardChoice {
  period: Period;
  category: string;
  by: Measure;
}

export interface Leaderboard extends LeaderboardChoice {
  /** Counted from 1. */
  page: number;
  pages: number;
  total: number;
  rows: Rank[];
  askerId: string;
  /** The server's style, and the asker's own. */
  styles: Record<'public' | 'private', Style>;
  own: Rank | null;
  /** Whether some results are still being counted. */
  counting: boolean;
}

function tableOf(action: Action, { period, category }: LeaderboardChoice): Table {
  // Past periods are kept by the server's calendar.
  const today = period.startsWith('last-') ? action.server.today.day : ownToday(action);
  return { serverId: action.server.id, category, ...spanOf(period, today) };
}

async function readPage(
  action: Action,
  choice: LeaderboardChoice,
  asked: number,
): Promise<Omit<Leaderboard, 'counting'>> {
  const { tx, caller } = action;
  const ranking = RANKINGS[choice.by];
  const table = tableOf(action, choice);
  const page = Math.max(asked, 1);
  const offset = (page - 1) * PAGE_SIZE;

  const [entries, own] = await Promise.all([
    ranking.list(tx, { ...table, limit: PAGE_SIZE, offset }),
    ranking.find(tx, { ...table, memberId: caller.memberId }),
  ]);
  const scoreOf = (entry?: Entry): Score => ({ score: entry?.score ?? 0, second: entry?.second ?? 0, ...table });
  const [counts, atTop] = await Promise.all([
    ranking.count(tx, scoreOf(own)),
    // A tie may have begun on the page before.
    page > 1 ? ranking.count(tx, scoreOf(entries[0])) : undefined,
  ]);
  const { total = 0, ahead: aheadOfOwn = 0 } = counts ?? {};
  const pages = Math.max(1, Math.ceil(total / PAGE_SIZE));
  if (page > pages) return readPage(action, choice, pages);

  const rows: Rank[] = [];
  for (const entry of entries) {
    const above = rows.at(-1);
    const tied = above?.score === entry.score && above.second === entry.second;
    rows.push({ ...entry, rank: tied ? above.rank : 1 + (above ? offset + rows.length : (atTop?.ahead ?? 0)) });
  }
  return {
    ...choice,
    page,
    pages,
    total,
    rows,
    askerId: caller.memberId,
    styles: { public: settingsOf(action.server).style, private: privateStyle(action) },
    own: own ? { ...own, rank: aheadOfOwn + 1 } : null,
  };
}

export function readLeaderboard(visit: Visit, choice: LeaderboardChoice, page: number): Promise<Leaderboard> {
  // A Wordle's points come from its guesses alone. Any other game's depend on the rivals, as skill does.
  const compared = choice.by === 'skill' || !(choice.category === ALL_WORDLES || isWordle(choice.category));
  function needsOf(action: Action): Needs {
    const table = tableOf(action, choice);
    return { standings: { firstDay: firstDayOf(table), lastDay: table.lastDay, compared } };
  }
  return readFresh(visit, needsOf, (action) => readPage(action, choice, page));
}
