import { GRACE, instantOf, type Day } from '../../game/calendar.js';
import { asOf, privatePlace } from '../../game/game.js';
import { EVERYONE, isPictured, type GameView, type Style } from '../../game/view.js';
import { closeIfExpired, isFinished, sortKey, type Result } from '../../history/results.js';
import { figuresOf, previousRequiredDay, streakOf, type StreakFigures } from '../../history/streak.js';
import type { RecapSchedule } from '../../storage/queries/cards.js';
import { listSoloWords, markRevealed, soloDeck } from '../../storage/queries/daily-words.js';
import { findDaily, findGame, listDailies, listSharedGames } from '../../storage/queries/games.js';
import { listStillToPlay } from '../../storage/queries/members.js';
import { listDayResults } from '../../storage/queries/results.js';
import type { ServerContext } from '../context.js';
import { resultOf } from '../ledger/game-results.js';
import { listServerWins } from '../ledger/streaks.js';
import { seenBy } from '../play/showing.js';
import { settingsOf } from '../server/settings.js';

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

/** One language's solo word. It is held back while a member can still play it. */
export type SoloWord = { language: string } & ({ word: string } | { heldUntil: number });

export interface Recap extends DayResults {
  /** One for each language that somebody has opened. */
  soloWords: SoloWord[];
  /** Members' further solo games of the day, as if they were results. */
  forFun: Result[];
  /** The recap channel's own daily. */
  channelGame: GameView | undefined;
  /** The best solo games, without their letters, if the recap has a picture to show them in. */
  bestGames: GameView[];
  /** As it stood at the end of the day. */
  streak: StreakFigures;
}

/** `grids` is the most shared games to read. */
export async function readDay(context: ServerContext, day: Day, { grids = 0 } = {}): Promise<DayResults> {
  const { tx, now, server } = context;
  const key = { serverId: server.id, day };
  const [all, shared] = await Promise.all([
    listDayResults(tx, key),
    grids > 0 ? listSharedGames(tx, { ...key, limit: grids }) : [],
  ]);
  const results = all.map((result) => closeIfExpired(result, now));
  return {
    day,
    style: settingsOf(server).style,
    results: results.filter(isFinished),
    playing: results.filter((result) => !result.voided && !isFinished(result)),
    grids: shared.map((game) => seenBy(context, game, EVERYONE)),
  };
}

/** The word to show, which from then on nobody can play; or else until when somebody still can. */
async function revealSoloWord(
  { tx, now, server }: ServerContext,
  { language, word, revealed }: { language: string; word: string; revealed: number },
  { day, playing, forFun }: Pick<Recap, 'day' | 'playing' | 'forFun'>,
): Promise<SoloWord> {
  const key = { serverId: server.id, day };
  const finished = new Set(forFun.flatMap((result) => (result.language === language ? result.memberId : [])));
  const members = await listStillToPlay(tx, { ...key, language });
  const zones = new Set(members.flatMap(({ memberId, timeZone }) => (finished.has(memberId) ? [] : (timeZone ?? []))));
  const heldUntil = Math.max(
    ...[...zones].map((zone) => instantOf(day + 1, 0, zone) + GRACE),
    ...playing.flatMap((result) =>
      result.game === 'solo' && result.language === language ? (result.openUntil ?? []) : [],
    ),
  );
  if (revealed === 0 && heldUntil > now) return { language, heldUntil };
  markRevealed(tx, { ...key, deck: soloDeck(language), revealed: 1 });
  return { language, word };
}

async function readForFun(
  { tx, now, server }: ServerContext,
  { day, results, playing }: DayResults,
): Promise<Result[]> {
  const counting = [...results, ...playing].filter(({ game }) => game === 'solo');
  const byMember = await Promise.all(
    counting.map(async ({ memberId, gameId }) => {
      const games = await listDailies(tx, { serverId: server.id, day, place: privatePlace(memberId, 'solo') });
      const further = games.filter(
        (game) => game.id !== gameId && game.guesses.length > 0 && asOf(game, now).endedAt !== null,
      );
      return further.flatMap((game) => resultOf(game, memberId) ?? []);
    }),
  );
  return byMember.flat();
}

const GRIDS_IN_PICTURE = 4;

async function readBestGames(context: ServerContext, { results, style }: DayResults): Promise<GameView[]> {
  const wins = isPictured(style) ? results.filter(({ game, won }) => game === 'solo' && won) : [];
  const best = wins.sort((a, b) => sortKey(a) - sortKey(b)).slice(0, GRIDS_IN_PICTURE);
  const games = await Promise.all(
    best.map(({ gameId }) => findGame(context.tx, { serverId: context.server.id, id: gameId ?? '' })),
  );
  return games.flatMap((game) => (game ? seenBy(context, game, EVERYONE) : []));
}

export async function completeRecap(context: ServerContext, results: DayResults, channelId: string): Promise<Recap> {
  const { tx, now, server } = context;
  const { day } = results;
  const [dealt, channelGame, wonDays, bestGames] = await Promise.all([
    listSoloWords(tx, { serverId: server.id, day }),
    findDaily(tx, { serverId: server.id, day, place: channelId }),
    listServerWins(context),
    readBestGames(context, results),
  ]);
  const forFun = dealt.length > 1 ? await readForFun(context, results) : [];
  const soloWords = await Promise.all(dealt.map((each) => revealSoloWord(context, each, { ...results, forFun })));
  const streak = streakOf(
    wonDays.filter((won) => won <= day),
    server,
  );
  return {
    ...results,
    soloWords,
    forFun,
    bestGames,
    channelGame: channelGame && seenBy(context, asOf(channelGame, now), EVERYONE),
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
