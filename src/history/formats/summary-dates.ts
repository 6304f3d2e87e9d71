// A summary says "yesterday's results" and the group's streak, but not the date, and "yesterday" depends on a member's
// time zone that we do not know. So each post leaves two or three possible days. The streak grows by one a day, though,
// so the posts of one streak narrow each other down. The server's own zone decides among whatever remains.
import { FULL_DAY, type Day } from '../../game/calendar.js';
import { EASTMOST, WESTMOST } from './plausibility.js';
import type { Summary } from './summary.js';

type Undated = Pick<Summary, 'postedAt' | 'streak'>;

interface Post extends Undated {
  /** The day before the post, in the server's zone. */
  likeliest: Day;
  /** The day before the post in every zone there is, since it is a member's zone that counts. */
  possible: Day[];
}

type StreakPost = Post & { streak: number };

/** The posts of one unbroken streak. They share an origin: the day of the puzzle less the streak. */
interface Run {
  posts: StreakPost[];
  latest: StreakPost;
  /** The origins that fit every post. */
  origins: Day[];
}

const hasStreak = (post: Post): post is StreakPost => post.streak !== null;
const keyOf = ({ postedAt, streak }: Undated): string => `${postedAt} ${streak ?? ''}`;

function distinctPostsInOrder(summaries: readonly Undated[], zone: string): Post[] {
  // This is many times faster than `dayAt`, which matters since each new summary brings all the server's others here.
  const localDate = new Intl.DateTimeFormat('en-US', { timeZone: zone, dateStyle: 'medium' });
  return [...new Map(summaries.map((summary) => [keyOf(summary), summary])).values()]
    .sort((a, b) => a.postedAt - b.postedAt || (a.streak ?? -1) - (b.streak ?? -1))
    .map(({ postedAt, streak }) => {
      const earliest = Math.floor((postedAt + WESTMOST) / FULL_DAY) - 1;
      const latest = Math.floor((postedAt + EASTMOST) / FULL_DAY) - 1;
      const possible = Array.from({ length: latest - earliest + 1 }, (_, n) => earliest + n);
      return { postedAt, streak, possible, likeliest: Date.parse(`${localDate.format(postedAt)} UTC`) / FULL_DAY - 1 };
    });
}

/** An equal streak within a day is a copy in another channel. After that, it is a new run of the same length. */
function continues({ latest }: Run, postedAt: number, streak: number): boolean {
  return streak > latest.streak || (streak === latest.streak && postedAt - latest.postedAt < FULL_DAY);
}

/** Runs are looked up by origin, not by adjacency, as two channels' streaks can interleave. */
function groupIntoRuns(posts: readonly Post[]): Run[] {
  const runs: Run[] = [];
  const latestByOrigin = new Map<Day, Run>();
  for (const post of posts.filter(hasStreak)) {
    const origins = post.possible.map((day) => day - post.streak);
    const fits = (origin: Day): boolean => origins.includes(origin);
    let run = origins
      .flatMap((origin) => latestByOrigin.get(origin) ?? [])
      .sort((a, b) => b.latest.postedAt - a.latest.postedAt)
      .find((open) => open.origins.some(fits) && continues(open, post.postedAt, post.streak));
    if (!run) runs.push((run = { posts: [], latest: post, origins }));

    run.posts.push(post);
    run.latest = post;
    run.origins = run.origins.filter(fits);
    for (const origin of run.origins) latestByOrigin.set(origin, run);
  }
  return runs;
}

/** The origin that most posts' likeliest days give. The earliest post breaks a tie. */
function originOf({ posts, origins }: Run): Day {
  const votes = posts.map(({ likeliest, streak }) => likeliest - streak).filter((origin) => origins.includes(origin));
  const count = (origin: Day): number => votes.filter((vote) => vote === origin).length;
  return [...new Set([...votes, ...origins])].reduce((best, origin) => (count(origin) > count(best) ? origin : best));
}

/**
 * The day that each of a server's summaries is about, in the order given. A later summary can correct an earlier one,
 * so pass all that are known.
 */
export function dateSummaries(summaries: readonly Undated[], zone: string): Day[] {
  const posts = distinctPostsInOrder(summaries, zone);
  const days = new Map<string, Day>();
  for (const run of groupIntoRuns(posts)) {
    const origin = originOf(run);
    for (const post of run.posts) days.set(keyOf(post), origin + post.streak);
  }

  // A summary has no streak when nobody won, so it cannot be about a day that a streak counts.
  const wonDays = new Set(days.values());
  for (const post of posts.filter(({ streak }) => streak === null)) {
    days.set(keyOf(post), [post.likeliest, ...post.possible].find((day) => !wonDays.has(day)) ?? post.likeliest);
  }
  return summaries.flatMap((summary) => days.get(keyOf(summary)) ?? []);
}
