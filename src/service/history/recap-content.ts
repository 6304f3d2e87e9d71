import { GRACE, instantOf, type Day } from '../../game/calendar.js';
import { asOf } from '../../game/game.js';
import { EVERYONE, viewOf, type GameView, type Style } from '../../game/view.js';
import { MAIN_BOARD, type Result } from '../../history/results.js';
import { previousRequiredDay, streakOf } from '../../history/streak.js';
import { findDailyWord, markRevealed, SOLO_DECK } from '../../storage/queries/daily-words.js';
import { findDaily, listSharedGames } from '../../storage/queries/games.js';
import { listZonesStillToPlay } from '../../storage/queries/members.js';
import type { RecapSchedule } from '../../storage/queries/recaps.js';
import { listDayResults } from '../../storage/queries/results.js';
import { listWonDays } from '../../storage/queries/streaks.js';
import type { ServerContext } from '../context.js';
import { settingsOf } from '../server/settings.js';
import { figuresOf, type StreakFigures } from './streaks.js';

/** Who has played what on one day, without a letter. */
export interface DayResults {
  day: Day;
  style: Style;
  /** The games that are over, and who is in the middle of their solo game. */
  results: Result[];
  playing: Result[];
  /** The solo games that their players have shared, the latest first. */
  grids: GameView[];
}

export interface Recap extends DayResults {
  /** Until when it is held back, if a member can still play it. Null if nobody has opened it. */
  soloWord: { word: string } | { heldUntil: number } | null;
  /** The recap channel's own daily. */
  channelGame: GameView | undefined;
  /** As it stood at the end of the day. */
  streak: StreakFigures;
}

export async function readDay(
  { tx, now, server }: ServerContext,
  day: Day,
  { withGrids = false } = {},
): Promise<DayResults> {
  const key = { serverId: server.id, day };
  const [all, shared] = await Promise.all([listDayResults(tx, key), withGrids ? listSharedGames(tx, key) : []]);
  const isOpen = ({ openUntil }: Result): boolean => openUntil !== null && openUntil > now;
  const standing = all.filter(({ struck }) => !struck);
  return {
    day,
    style: settingsOf(server).style,
    results: standing.filter((result) => !isOpen(result)),
    playing: standing.filter(isOpen),
    grids: shared.map((game) => viewOf(game, EVERYONE)),
  };
}

/** The word to show, which from then on nobody can play; or else until when somebody still can. */
async function revealSoloWord(
  { tx, now, server }: ServerContext,
  { day, playing }: DayResults,
): Promise<Recap['soloWord']> {
  const key = { serverId: server.id, day };
  const [dealt, zones] = await Promise.all([
    findDailyWord(tx, { ...key, deck: SOLO_DECK }),
    listZonesStillToPlay(tx, key),
  ]);
  if (!dealt) return null;
  const heldUntil = Math.max(
    ...zones.flatMap(({ timeZone }) => (timeZone === null ? [] : instantOf(day + 1, 0, timeZone) + GRACE)),
    ...playing.flatMap(({ game, openUntil }) => (game === 'solo' ? (openUntil ?? []) : [])),
  );
  if (dealt.revealed === 0 && heldUntil > now) return { heldUntil };
  markRevealed(tx, { ...key, deck: SOLO_DECK });
  return { word: dealt.word };
}

export async function completeRecap(context: ServerContext, results: DayResults, channelId: string): Promise<Recap> {
  const { tx, now, server } = context;
  const { day } = results;
  const [soloWord, channelGame, wonDays] = await Promise.all([
    revealSoloWord(context, results),
    findDaily(tx, { serverId: server.id, day, place: channelId }),
    listWonDays(tx, { serverId: server.id, board: MAIN_BOARD }),
  ]);
  const streak = streakOf(
    wonDays.flatMap((won) => (won.day <= day ? won.day : [])),
    server,
  );
  return {
    ...results,
    soloWord,
    channelGame: channelGame && viewOf(asOf(channelGame, now), EVERYONE),
    streak: figuresOf(streak, { ...server, today: { ...server.today, day: day + 1 } }),
  };
}

/** Sums up the server's previous day, or returns null if nobody played on it. */
export async function readRecap(context: ServerContext, schedule: RecapSchedule): Promise<Recap | null> {
  const { today, excused } = context.server;
  // That is yesterday, unless a change of zone skipped it. Days before `recapDay` have had their recap.
  const earliest = Math.max(previousRequiredDay(today.day, excused), schedule.recapDay);
  for (let day = today.day - 1; day >= earliest; day -= 1) {
    const played = await readDay(context, day);
    if (played.results.length + played.playing.length > 0) return completeRecap(context, played, schedule.channelId);
  }
  return null;
}
