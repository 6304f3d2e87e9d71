import type { APIInteraction } from 'discord-api-types/v10';
import type { Reply } from '../interaction/request.js';
import type { Handled, Route, Router } from '../interaction/router.js';
import { COMMANDS_PER_SECOND, DEADLINE_MS, decide, DeliveryDelay, Limiter, MemberRateLimit } from './admission.js';
import type { Application } from './application.js';
import { createdAt } from './ids.js';
import { toRequest } from './incoming.js';
import { Responder, type ReplyClients } from './responder.js';

/** How Discord's interactions reach the bot: by the gateway, or by an HTTP endpoint. */
export interface Transport {
  readonly isOpen: boolean;
  /** Resolves once interactions can arrive. */
  open(application: Application): Promise<void>;
  /** Resolves once no more will. */
  close(): Promise<void>;
}

interface Result {
  /** Commands that were `slowed`, `busy` or `shed` were not acted on. Only the first two got a reply. */
  outcome: Handled['outcome'] | 'slowed' | 'busy' | 'shed';
  reply?: Reply;
}

export interface InteractionTools extends ReplyClients {
  router: Router;
  clock: () => number;
  deferAfterMs: number;
  /** Whether the bot is known not to be in a server, which an interaction from there does not always show. */
  lacksBot: (serverId: string) => boolean;
  finished(route: string, outcome: Result['outcome'] | 'undelivered', milliseconds: number): void;
  report(error: unknown, route: string): void;
}

function refusal(outcome: 'slowed' | 'busy', text: string): Result {
  return { outcome, reply: { type: 'message', visibility: 'private', text } };
}

/** Takes interactions to the router, and sees that each one is either answered in time or not acted on. */
export class Interactions {
  readonly limiter = new Limiter();
  /** Typed guesses count against it too. */
  readonly memberRateLimit = new MemberRateLimit();
  readonly #tools: InteractionTools;
  readonly #deliveryDelay: DeliveryDelay;
  readonly #inFlight = new Map<string, { acknowledged: Promise<void>; handled: Promise<void> }>();
  #backlog = 0;

  constructor(tools: InteractionTools) {
    this.#tools = tools;
    this.#deliveryDelay = new DeliveryDelay(tools.clock);
  }

  /** Resolves when the interaction has been acknowledged, or never will be. */
  receive(interaction: APIInteraction): Promise<void> {
    const { id } = interaction;
    // The database would catch a second delivery too, but not before both had tried to acknowledge.
    const earlier = this.#inFlight.get(id);
    if (earlier) return earlier.acknowledged;

    const sentAt = performance.now() - this.#deliveryDelay.of(createdAt(id));
    let acknowledge: () => void;
    const acknowledged = new Promise<void>((resolve) => (acknowledge = resolve));
    void acknowledged.then(() => this.limiter.release());
    const handled = this.#handle(interaction, sentAt, () => acknowledge())
      .catch((error: unknown) => this.#tools.report(error, 'unreadable'))
      .then(() => {
        this.#inFlight.delete(id);
        acknowledge();
      });
    this.#inFlight.set(id, { acknowledged, handled });
    return acknowledged;
  }

  /** Resolves when every interaction received so far has had its answer. */
  async drain(): Promise<void> {
    await Promise.all([...this.#inFlight.values()].map(({ handled }) => handled));
  }

  /** `sentAt` is on the clock of `performance.now()`. */
  async #handle(interaction: APIInteraction, sentAt: number, acknowledge: () => void): Promise<void> {
    const tools = this.#tools;
    const receivedAt = performance.now();
    await this.limiter.acquire();
    const request = toRequest(interaction, tools.webhooks.options.api, tools.lacksBot);
    if (!request) return;
    const route = tools.router.route(request);
    const { name, answers, translator: t } = route;
    if (tools.callbacks.isBlocked) {
      // No reply can be sent, so a guess would count unseen.
      tools.finished(name, 'shed', performance.now() - receivedAt);
      return;
    }
    const timing = { deferAt: sentAt + tools.deferAfterMs, deadline: receivedAt + DEADLINE_MS };
    const responder = new Responder(interaction, tools, timing, acknowledge);
    const { outcome, reply } =
      answers === 'suggestions' || this.memberRateLimit.allows(request.caller.memberId, receivedAt)
        ? await this.#admit(route, responder, performance.now() - sentAt)
        : refusal('slowed', t('slow-down', { rate: COMMANDS_PER_SECOND }));

    const report = (error: unknown): void => tools.report(error, name);
    if (outcome === 'duplicate') await responder.closeDeferral({ text: t('already-handled') }).catch(report);
    const sent = reply && (await responder.send(reply, t).catch(report));
    tools.finished(name, reply && !sent ? 'undelivered' : outcome, performance.now() - receivedAt);
    if (!sent || reply.type !== 'message') return;

    // Updates are not awaited, so that they cannot hold up a stop. The work that they show can be resumed.
    if (reply.updates) responder.keepUpToDate(reply.updates).catch(report);
    if (reply.followUp) await responder.followUp(reply.followUp).catch(report);
    if (!(reply.afterwards?.onlyTidies && this.limiter.isOverloaded)) await reply.afterwards?.run(sent).catch(report);
  }

  async #admit(route: Route, responder: Responder, ageMs: number): Promise<Result> {
    const { deferAfterMs } = this.#tools;
    const { answers, translator: t } = route;
    const canDefer = answers !== 'form' && answers !== 'suggestions';
    const decision = decide({ ageMs, queued: this.limiter.queued, backlog: this.#backlog, canDefer }, deferAfterMs);
    if (decision === 'shed') return { outcome: 'shed' };
    if (decision === 'busy') return refusal('busy', t('busy'));
    if (!canDefer) return route.run();

    let timer: NodeJS.Timeout | undefined;
    this.#backlog += 1;
    try {
      if (decision === 'run') {
        timer = setTimeout(() => void responder.defer(answers), deferAfterMs - Math.floor(ageMs));
      } else {
        if (!(await responder.defer(answers))) return { outcome: 'shed' };
        // Discord has accepted a command that seemed void, so the host's clock must have jumped.
        if (ageMs >= DEADLINE_MS) this.#deliveryDelay.reset();
        await this.limiter.whenIdle();
      }
      return await route.run();
    } finally {
      clearTimeout(timer);
      this.#backlog -= 1;
    }
  }
}
