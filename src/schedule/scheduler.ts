import { every } from '../every.js';
import type { Translator } from '../i18n/translator.js';
import { KEY_REMEMBERED_MS, type Poster } from '../interaction/poster.js';
import { withNames } from '../interaction/names.js';
import { translatorOf } from '../interaction/posts.js';
import { refreshCards } from './cards.js';
import { workThrough } from './due-work.js';
import { refreshRaces } from './races.js';
import type { Roster } from '../interaction/roster.js';
import type { Message } from '../render/message.js';
import { settleInBackground } from '../service/history/upkeep.js';
import { planHandover, settleHandover } from '../service/server/champion-role.js';
import { inServer } from '../service/server/servers.js';
import { renderCrowns, renderRecap, renderReminders } from '../render/history/recap.js';
import type { GameService } from '../service/game-service.js';
import { claimPost, listWaking, settlePost, type DuePost, type PostOutcome } from '../service/server/recap-schedule.js';
import { listAbandonedServers, purgeSome, sweepExpired } from '../service/server/retention.js';

export interface SchedulerTools {
  service: GameService;
  poster: Poster;
  roster: Roster;
  translator: Translator;
  /** Whether this process knows, first hand, that the bot is not in a server. */
  hasLeft(server: { id: string }): boolean;
  warn(message: string): void;
  report(error: unknown): void;
}

const TICK_MS = 15_000;
const CARD_TICK_MS = 2000;
const RACE_TICK_MS = 1000;
/** Enough for Discord's 50 posts a second, with room for channels that never answer. */
const SERVERS_AT_ONCE = 50;

function render(t: Translator, post: DuePost): Message[] {
  if (post.kind === 'reminder')
    return renderReminders(
      t,
      post.members.map(({ memberId }) => memberId),
      post.deadline,
    );
  return [post.kind === 'recap' ? renderRecap(t, post.recap, post.crowns) : renderCrowns(t, post.crowns)];
}

/** Does what the clock calls for: recaps, reminders, races and deleting old data. Several processes may each run one. */
export class Scheduler {
  readonly #tools: SchedulerTools;
  readonly #stopping = new AbortController();
  #ticking: Promise<unknown> = Promise.resolve();

  constructor(tools: SchedulerTools) {
    this.#tools = tools;
  }

  /** Ticks now, which catches up after downtime, and from then on. */
  start(): void {
    const { signal } = this.#stopping;
    this.#ticking = Promise.all([
      every(TICK_MS, signal, () => this.#attempt(() => this.#postAllDue())),
      every(TICK_MS, signal, () => this.#keepHouse()),
      every(CARD_TICK_MS, signal, () => this.#attempt(() => refreshCards(this.#tools, signal))),
      every(RACE_TICK_MS, signal, () => this.#attempt(() => refreshRaces(this.#tools, signal))),
    ]);
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    await this.#ticking;
  }

  /** Does all that is due. Never rejects: what fails is reported, and is still due at the next tick. */
  async tick(): Promise<void> {
    await this.#attempt(() => this.#postAllDue());
    await this.#keepHouse();
    await this.#attempt(() => refreshCards(this.#tools, this.#stopping.signal));
    await this.#attempt(() => refreshRaces(this.#tools, this.#stopping.signal));
  }

  get #stopped(): boolean {
    return this.#stopping.signal.aborted;
  }

  async #keepHouse(): Promise<void> {
    await this.#attempt(() => this.#deleteOldData());
    await this.#attempt(() => settleInBackground(this.#tools.service));
  }

  #attempt(work: () => Promise<void>): Promise<void> {
    return work().catch((error: unknown) => this.#tools.report(error));
  }

  #postAllDue(): Promise<void> {
    return workThrough({
      listDue: (limit) => this.#tools.service.run((context) => listWaking(context, limit)),
      keyOf: (serverId) => serverId,
      work: (serverId) => this.#postNext(serverId),
      atOnce: SERVERS_AT_ONCE,
      signal: this.#stopping.signal,
      report: (error) => this.#tools.report(error),
    });
  }

  async #postNext(serverId: string): Promise<void> {
    const { service } = this.#tools;
    const post = await service.run((context) => claimPost(context, serverId));
    if (!post) return;
    const { outcome, messageId } = await this.#deliver(post);
    if (outcome === 'done') await this.#passRole(post);
    await service.run((context) => settlePost(context, post, outcome, messageId));
  }

  async #passRole(post: DuePost): Promise<void> {
    const { service, roster } = this.#tools;
    const crown = post.kind === 'reminder' ? undefined : post.crowns.find(({ span }) => span === 'week');
    const handover =
      crown && (await inServer(service, post.serverId, (context) => planHandover(context, crown.memberIds)));
    if (!handover) return;
    const taken = await Promise.all(handover.take.map((holder) => roster.takeRole(holder)));
    const given = await Promise.all(handover.give.map((holder) => roster.giveRole(holder)));
    const former = handover.take.filter((_, at) => taken[at]);
    await inServer(service, post.serverId, (context) =>
      settleHandover(context, former, [...taken, ...given].includes(false)),
    );
  }

  async #deliver(post: DuePost): Promise<{ outcome: PostOutcome; messageId?: string }> {
    const { service, poster } = this.#tools;
    const { kind, serverId, channelId, day, claimedAt, firstTriedAt } = post;
    // Discord would no longer spot a repeat.
    const doubtfulSince = firstTriedAt !== null && claimedAt - firstTriedAt > KEY_REMEMBERED_MS ? firstTriedAt : null;

    // Members in different zones are reminded at different times of one day.
    const key = `${kind}:${serverId}:${post.kind === 'reminder' ? post.deadline : day}`;
    let messageId: string | undefined;
    for (const [part, draft] of render(await translatorOf(this.#tools, serverId), post).entries()) {
      const message = await withNames(service, serverId, draft);
      const earlier = doubtfulSince === null ? null : await poster.search(channelId, message, doubtfulSince);
      if (earlier?.refusal) return { outcome: earlier.refusal.code };
      if (earlier?.sighting === 'unknowable') {
        // Twice is worse than never.
        this.#tools.warn(
          `A ${kind} for server ${serverId} may have arrived. Without Read Message History, it is not tried again.`,
        );
        return { outcome: 'done' };
      }
      if (earlier?.sighting === 'found') {
        ({ messageId } = earlier);
        continue;
      }
      const posted = await poster.post(channelId, message, `${key}:${part}`);
      if (posted.refusal)
        return { outcome: posted.refusal.code === 'unsent' && part > 0 ? 'unknown' : posted.refusal.code };
      ({ messageId } = posted);
    }
    return { outcome: 'done', messageId };
  }

  async #deleteOldData(): Promise<void> {
    const { service } = this.#tools;
    await service.run(sweepExpired);
    for (const server of await service.run(listAbandonedServers)) {
      let more = true;
      while (more && !this.#stopped && (server.shardKey === null || this.#tools.hasLeft(server)))
        more = await service.run((context) => purgeSome(context, server.id));
    }
  }
}
