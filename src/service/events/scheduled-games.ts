// The job that starts a channel's games at their slots. Its subject is the channel's ID.
//
// A run first decides whether a game is due, and stores that as `starting`. The game is then made once, and its board is
// posted until Discord's answer is known. With threads, the first game of a day takes a run more: that posts a line in the
// channel, on which the thread is opened.
import { HOUR, MINUTE, type Day } from '../../game/calendar.js';
import { asOf, end, newGame, type Game, type Hidden } from '../../game/game.js';
import { slotsOf, type Slot } from '../../game/timetable.js';
import { EVERYONE, type GameView } from '../../game/view.js';
import { findBoard } from '../../storage/queries/boards.js';
import { copyDailyWord } from '../../storage/queries/daily-words.js';
import { findGame, insertGame, listGamesEndedSince, listOpenGamesAt, saveGame } from '../../storage/queries/games.js';
import { findSchedule, saveSchedule, type Schedule } from '../../storage/queries/schedules.js';
import type { ServerContext } from '../context.js';
import type { Destination, JobSteps } from '../jobs/jobs.js';
import { awardPoints } from '../ledger/points.js';
import { dealWords, openDeck, undealDaily } from '../play/daily-words.js';
import { drawWords } from '../play/drawn-words.js';
import { datesOf, lastPlayedAt } from '../play/games.js';
import { seenBy, type ShownGame } from '../play/showing.js';
import { noteFirstBoard } from '../play/tidy.js';
import { serverLanguage, settingsOf } from '../server/settings.js';
import { countUnplayed, placeOfToday, SILENT_AFTER } from './schedules.js';

/** A game that cannot start within this long of its slot, as after downtime, is left out. */
const LATE = 15 * MINUTE;
/** How often a daily looks whether the game that it waits for has ended. */
const WAITING_PAUSE = 5 * MINUTE;

/** A game that has had no guess for this long is no longer in play. Members may be slow over one that they chose. */
const LEFT_AFTER = { scheduled: 2 * HOUR, membersOwn: 8 * HOUR };

interface Post {
  channelId: string;
  roleId: string | null;
  /** The played games that have run out of time or made way, whose words nobody has been told. */
  ended: GameView[];
  /** The boards of those that nobody played, which are to be deleted. */
  outdated: { channelId: string; messageId: string }[];
}

export type ScheduledPost = Post & ({ opensThreadOf: Day } | { shown: ShownGame; place: string; isLast: boolean });

const needsThread = ({ server }: ServerContext, { threaded, threadAt }: Schedule): boolean =>
  threaded === 1 && threadAt < server.today.startsAt;

/** Today's daily is in play for as long as it runs, and yesterday's only if somebody has guessed in it. */
function isInPlay({ now, server }: ServerContext, game: Game): boolean {
  if (asOf(game, now).status !== 'running') return false;
  const hasGuesses = game.guesses.length > 0;
  if (game.day !== null) return hasGuesses || game.day === server.today.day;
  const idle = now - lastPlayedAt(game);
  return game.starterId === null ? hasGuesses && idle < LEFT_AFTER.scheduled : idle < LEFT_AFTER.membersOwn;
}

/** A thread that is yet to be opened has no game. */
async function isBusy(context: ServerContext, schedule: Schedule): Promise<boolean> {
  const { tx, server } = context;
  if (needsThread(context, schedule)) return false;
  const open = await listOpenGamesAt(tx, { serverId: server.id, place: placeOfToday(context, schedule) });
  return open.some((game) => isInPlay(context, game));
}

async function hasHadDaily(context: ServerContext, schedule: Schedule): Promise<boolean> {
  const names = new Set([schedule.channelId, placeOfToday(context, schedule)]);
  const decks = await Promise.all([...names].map((name) => openDeck(context, name)));
  return decks.some(({ dealt }) => dealt !== undefined);
}

/** The schedule after a look at the clock. A round that finds a game in play is left out, and the daily waits for it. */
async function decide(context: ServerContext, old: Schedule, slots: readonly Slot[]): Promise<Schedule> {
  const { now, server } = context;
  const due = slots.filter(({ at }) => at > old.lookedAt && at <= now && now - at <= LATE).map(({ kind }) => kind);
  if (old.waitingDay === server.today.day && now - old.lookedAt <= LATE) due.push('daily');
  const idle = { ...old, lookedAt: now, waitingDay: 0, starting: null };
  if (due.length === 0 || server.removedAt !== null) return idle;

  const unplayed = await countUnplayed(context, old);
  const isDailyDue = due.includes('daily') && !(await hasHadDaily(context, old));
  if (unplayed >= SILENT_AFTER || !(isDailyDue || due.includes('round'))) return { ...idle, unplayed };
  if (await isBusy(context, old)) return { ...idle, unplayed, waitingDay: isDailyDue ? server.today.day : 0 };
  return { ...idle, starting: isDailyDue ? 'daily' : 'round', startedAt: now, gameId: null, unplayed: unplayed + 1 };
}

/** Ends a place's games that are not in play. A daily that is set aside can stay. */
async function clear(context: ServerContext, place: string): Promise<void> {
  const { tx, now, server } = context;
  for (const stored of await listOpenGamesAt(tx, { serverId: server.id, place })) {
    const game = asOf(stored, now);
    if (game.status !== 'paused' && !isInPlay(context, game))
      awardPoints(context, saveGame(tx, end(game, game === stored ? 'replaced' : 'expired', now)));
  }
}

/** A thread's daily is dealt from its channel's deck, or each day's word would be drawn afresh, and could soon repeat. */
async function dealDaily(
  context: ServerContext,
  { channelId }: Schedule,
  place: string,
  language: string,
): Promise<Hidden> {
  const { tx, server } = context;
  const words = await dealWords(context, await openDeck(context, channelId), language);
  if (place !== channelId)
    copyDailyWord(tx, { serverId: server.id, deck: place, day: server.today.day, round: 0, words: words[0] });
  return words;
}

/** Undefined if a member has got in first, since the game was decided on. */
async function createGame(context: ServerContext, schedule: Schedule, kind: Slot['kind']): Promise<Game | undefined> {
  const { tx, now, server } = context;
  if ((await isBusy(context, schedule)) || (kind === 'daily' && (await hasHadDaily(context, schedule))))
    return undefined;
  const place = placeOfToday(context, schedule);
  const language = serverLanguage(context);
  const drawn =
    kind === 'daily'
      ? { words: await dealDaily(context, schedule, place, language) }
      : drawWords(context, { language });
  if (!('words' in drawn)) return undefined;
  await clear(context, place);
  const { rules, dictionary } = settingsOf(server);
  const game = newGame({
    id: `${place}-${schedule.startedAt}`,
    serverId: server.id,
    place,
    kind,
    rules: rules ?? 'standard',
    language,
    dictionary: dictionary ?? false,
    words: drawn.words,
    starterId: null,
    openedAt: now,
    ...datesOf({ kind }, server.today),
  });
  insertGame(tx, game);
  return game;
}

/** What a start has cleared away. It is read back, so that a post which is tried again still tells of it. */
async function readCleared(
  context: ServerContext,
  place: string,
  since: number,
): Promise<Pick<Post, 'ended' | 'outdated'>> {
  const { tx, server } = context;
  const all = await listGamesEndedSince(tx, { serverId: server.id, place, since });
  const games = all.filter(({ status }) => status === 'expired' || status === 'replaced');
  const unplayed = games.filter(({ guesses }) => guesses.length === 0);
  const boards = await Promise.all(unplayed.map(({ id }) => findBoard(tx, { gameId: id })));
  return {
    ended: games.flatMap((game) => (game.guesses.length > 0 ? seenBy(context, game, EVERYONE) : [])),
    outdated: boards.flatMap((board) => (board?.messageId ? { channelId: place, messageId: board.messageId } : [])),
  };
}

interface Prepared {
  to: Destination;
  content: ScheduledPost;
}

async function prepareThread(context: ServerContext, schedule: Schedule): Promise<Prepared> {
  const { channelId, roleId, threadId, startedAt } = schedule;
  const { day } = context.server.today;
  saveSchedule(context.tx, schedule);
  if (threadId !== null) await clear(context, threadId);
  const cleared = threadId === null ? { ended: [], outdated: [] } : await readCleared(context, threadId, startedAt);
  return {
    to: { channelId, postKey: `thread:${channelId}:${day}` },
    // An old thread is as good as gone, and is not woken for the sake of tidying it.
    content: { channelId, roleId, opensThreadOf: day, ended: cleared.ended, outdated: [] },
  };
}

/** Null if the game cannot start after all, or if members have found it before its board was posted. */
async function prepareBoard(context: ServerContext, schedule: Schedule, kind: Slot['kind']): Promise<Prepared | null> {
  const { tx, server } = context;
  const { channelId, roleId, gameId, startedAt, threadAt, unplayed } = schedule;
  const game = await (gameId === null
    ? createGame(context, schedule, kind)
    : findGame(tx, { serverId: server.id, id: gameId }));
  if (game?.status !== 'running' || game.guesses.length > 0) return null;
  saveSchedule(tx, { ...schedule, gameId: game.id });
  const { style, tidy } = settingsOf(server);
  const content = {
    channelId,
    // The line that opened the thread has pinged the role for this game already.
    roleId: threadAt === startedAt ? null : roleId,
    place: game.place,
    shown: { game: seenBy(context, game, EVERYONE), style, today: server.today, tidy, isNew: true },
    isLast: unplayed === SILENT_AFTER,
    ...(await readCleared(context, game.place, game.openedAt)),
  };
  return { to: { channelId: game.place, postKey: `scheduled:${game.id}` }, content };
}

/** When its thread is deleted or locked, a game is made again in the channel, where the rest of the day's follow it. */
async function leaveThread(context: ServerContext, schedule: Schedule): Promise<void> {
  const { tx, now, server } = context;
  const game = await findGame(tx, { serverId: server.id, id: schedule.gameId ?? '' });
  const isUnplayed = game?.status === 'running' && game.guesses.length === 0;
  if (isUnplayed) {
    saveGame(tx, end(game, 'cancelled', now));
    undealDaily(context, game, schedule.channelId);
  }
  saveSchedule(tx, { ...schedule, threadId: null, gameId: null, starting: isUnplayed ? schedule.starting : null });
}

export const scheduledGame: JobSteps<ScheduledPost> = {
  name: 'scheduled-game',
  leaseMs: MINUTE,
  gapMs: 0,

  async prepare(context, channelId) {
    const { tx, now, server } = context;
    const { today } = server;
    const stored = await findSchedule(tx, { serverId: server.id, channelId });
    if (stored?.pausedBecause !== null) return { nextAt: null };
    const slots = slotsOf(stored, today);
    const isUnderWay = stored.starting !== null && now - stored.startedAt <= LATE;
    const schedule = isUnderWay ? stored : await decide(context, stored, slots);
    const { starting, lookedAt } = schedule;
    if (starting && needsThread(context, schedule)) return prepareThread(context, schedule);
    const board = starting && (await prepareBoard(context, schedule, starting));
    if (board) return board;

    // A daily that could not start waits, until `decide` finds that the channel has had it.
    const waitingDay = starting === 'daily' ? today.day : schedule.waitingDay;
    saveSchedule(tx, { ...schedule, starting: null, waitingDay });
    const nextSlotAt = slots.find(({ at }) => at > lookedAt)?.at ?? today.endsAt;
    return { nextAt: waitingDay === today.day ? Math.min(nextSlotAt, now + WAITING_PAUSE) : nextSlotAt };
  },

  async done(context, post, { outcome, messageId, threadId = null }) {
    const { tx, now, server } = context;
    const schedule = await findSchedule(tx, { serverId: server.id, channelId: post.channelId });
    if (!schedule) return null;
    if (outcome !== 'done') {
      if ('place' in post && post.place !== post.channelId) await leaveThread(context, schedule);
      else
        saveSchedule(tx, { ...schedule, starting: null, pausedBecause: outcome === 'deleted' ? 'refused' : outcome });
    } else if ('opensThreadOf' in post) {
      saveSchedule(tx, { ...schedule, threadId, threadAt: schedule.startedAt });
    } else {
      saveSchedule(tx, { ...schedule, starting: null });
      // A later board may take this one's place, unless it is what a ping leads to, or tells of another game.
      if (post.shown.tidy && messageId !== undefined && post.roleId === null && post.ended.length === 0)
        noteFirstBoard(context, { serverId: server.id, gameId: post.shown.game.id, messageId });
    }
    return now;
  },
};
