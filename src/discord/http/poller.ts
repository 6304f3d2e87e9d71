import type { REST } from '@discordjs/rest';
import { Routes, type RESTGetAPICurrentUserGuildsResult } from 'discord-api-types/v10';
import { MINUTE } from '../../game/calendar.js';
import { every } from '../../support/every.js';
import type { Arrivals } from '../arrivals.js';
import type { Intervals } from '../intervals.js';
import type { Presence } from '../presence.js';
import { withRetries } from '../rest.js';
import type { Tracker } from '../tracking/tracker.js';

export interface PollerTools {
  rest: REST;
  intervals: Intervals;
  presence: Presence;
  arrivals: Arrivals;
  tracker: Tracker;
  report: (error: unknown) => void;
}

const SERVERS_A_PAGE = 200;
const SERVERS_EVERY_MS = 15 * MINUTE;
const PAUSES_MS = [500, 2000];

/** Asks for what only the gateway would have told: which servers the bot is in, and what is new in tracked channels. */
export class Poller {
  readonly #tools: PollerTools;
  readonly #stopping = new AbortController();
  #polling: Promise<unknown> = Promise.resolve();
  #listedAt = -Infinity;
  #pages = 0;

  constructor(tools: PollerTools) {
    this.#tools = tools;
  }

  start(): void {
    const { presence, tracker, intervals, report } = this.#tools;
    const { signal } = this.#stopping;
    this.#polling = Promise.all([
      every(intervals.poll, signal, () => this.#pollServers().catch(report)),
      every(intervals.poll, signal, () => tracker.poll((server) => presence.hasLeft(server)).catch(report)),
    ]);
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    await this.#polling;
  }

  /** Only a whole list counts, since a server that is missing from it is marked for deletion. */
  async #pollServers(): Promise<void> {
    const { rest, presence, arrivals, intervals } = this.#tools;
    const pause = Math.max(this.#pages * intervals.serverListPage, presence.needsPoll ? 0 : SERVERS_EVERY_MS);
    if (performance.now() - this.#listedAt < pause) return;
    const ids: string[] = [];
    while (!this.#stopping.signal.aborted) {
      const query = new URLSearchParams({ after: ids.at(-1) ?? '0', limit: String(SERVERS_A_PAGE) });
      const page = (await withRetries(PAUSES_MS, () =>
        rest.get(Routes.userGuilds(), { query }),
      )) as RESTGetAPICurrentUserGuildsResult;
      ids.push(...page.map(({ id }) => id));
      if (page.length < SERVERS_A_PAGE) {
        for (const id of ids) if (presence.hasLeft({ id })) arrivals.listed(id);
        presence.polled(ids);
        this.#listedAt = performance.now();
        this.#pages = Math.ceil(ids.length / SERVERS_A_PAGE);
        return;
      }
    }
  }
}
