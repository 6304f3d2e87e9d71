import type { REST } from '@discordjs/rest';
import { Routes, type RESTGetAPICurrentUserGuildsResult } from 'discord-api-types/v10';
import { every } from '../../every.js';
import { MINUTE } from '../../game/calendar.js';
import type { Presence } from '../presence.js';
import { withRetries } from '../retry.js';
import type { Tracker } from '../tracking/tracker.js';

export interface PollerTools {
  rest: REST;
  presence: Presence;
  tracker: Tracker;
  report: (error: unknown) => void;
}

const SERVERS_A_PAGE = 200;
const SERVERS_EVERY_MS = 15 * MINUTE;
/** The least pause for each page of the list, which has to be fetched whole. */
const PAGE_PAUSE_MS = 20_000;
const TICK_MS = 10_000;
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
    const { presence, tracker, report } = this.#tools;
    const { signal } = this.#stopping;
    this.#polling = Promise.all([
      every(TICK_MS, signal, () => this.#pollServers().catch(report)),
      every(TICK_MS, signal, () => tracker.poll((server) => presence.hasLeft(server)).catch(report)),
    ]);
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    await this.#polling;
  }

  /** Only a whole list counts, since any server that is missing from it starts its way to deletion. */
  async #pollServers(): Promise<void> {
    const { rest, presence } = this.#tools;
    const pause = Math.max(this.#pages * PAGE_PAUSE_MS, presence.hasDoubts ? 0 : SERVERS_EVERY_MS);
    if (performance.now() - this.#listedAt < pause) return;
    const ids: string[] = [];
    while (!this.#stopping.signal.aborted) {
      const query = new URLSearchParams({ after: ids.at(-1) ?? '0', limit: String(SERVERS_A_PAGE) });
      const page = (await withRetries(PAUSES_MS, () =>
        rest.get(Routes.userGuilds(), { query }),
      )) as RESTGetAPICurrentUserGuildsResult;
      ids.push(...page.map(({ id }) => id));
      if (page.length < SERVERS_A_PAGE) {
        presence.polled(ids);
        this.#listedAt = performance.now();
        this.#pages = Math.ceil(ids.length / SERVERS_A_PAGE);
        return;
      }
    }
  }
}
