import type { APIInteraction, REST } from 'discord.js';
import type { Reply } from '../interaction/request.js';
import type { Handled, Route, Router } from '../interaction/router.js';
import { Admission, DEADLINE_MS, Lateness } from './admission.js';
import { COMMANDS_PER_SECOND, FloodGate } from './flood-gate.js';
import { toRequest } from './incoming.js';
import { Responder, type FirstAnswer } from './responder.js';

/** `busy` and `shed` were not acted on. The first was told so, and for the second it was too late. */
export type InteractionOutcome = Handled['outcome'] | 'slowed' | 'busy' | 'shed' | 'undelivered';

export interface InteractionListener {
  finished(route: string, outcome: InteractionOutcome, milliseconds: number): void;
  report(error: unknown, route: string): void;
}

export interface Surroundings {
  clock: () => number;
  /** Whether the bot is known not to be in a server, which an interaction from there does not always show. */
  lacksBot: (serverId: string) => boolean;
}

interface Result {
  outcome: InteractionOutcome;
  reply?: Reply;
}

/** Half of Discord's three seconds, which leaves the rest for the network and a busy event loop. */
const DEFER_AFTER_MS = 1500;
/** Commands that are acknowledged but not done with. This is a few seconds' work, by which a rush outlasts its end. */
const MAX_BACKLOG = 4096;

const refusal = (outcome: 'slowed' | 'busy', text: string): Result => ({
  outcome,
  reply: { type: 'message', visibility: 'private', text },
});

/** Takes interactions to the router, and sees that each one is either answered in time or not acted on. */
export class Interactions {
  /** Typed guesses go through it too. */
  readonly floodGate = new FloodGate();
  readonly #router: Router;
  readonly #webhooks: REST;
  readonly #listener: InteractionListener;
  readonly #lacksBot: Surroundings['lacksBot'];
  readonly #lateness: Lateness;
  readonly #admission = new Admission();
  readonly #inFlight = new Map<string, { acknowledged: Promise<void>; handled: Promise<void> }>();
  #isProbing = false;

  constructor(
    router: Router,
    webhooks: REST,
    listener: InteractionListener,
    { clock, lacksBot }: Surroundings = { clock: Date.now, lacksBot: () => false },
  ) {
    this.#router = router;
    this.#webhooks = webhooks;
    this.#listener = listener;
    this.#lacksBot = lacksBot;
    this.#lateness = new Lateness(clock);
  }

  /** Resolves when the interaction has had its first answer, or will get none. */
  receive(interaction: APIInteraction, firstAnswer: FirstAnswer): Promise<void> {
    const { id } = interaction;
    // The database would catch the repeat too, but not before both had tried to acknowledge.
    const earlier = this.#inFlight.get(id);
    if (earlier) return earlier.acknowledged;

    let acknowledge: () => void;
    const acknowledged = new Promise<void>((resolve) => (acknowledge = resolve));
    const answer: FirstAnswer = (content) => firstAnswer(content).finally(acknowledge);
    const handled = this.#handle(interaction, answer, acknowledged)
      .catch((error: unknown) => this.#listener.report(error, 'unreadable'))
      .then(() => {
        this.#inFlight.delete(id);
        acknowledge();
      });
    this.#inFlight.set(id, { acknowledged, handled });
    return acknowledged;
  }

  /** For work that can wait while there is a rush of commands. */
  lull(): Promise<void> {
    return this.#admission.lull();
  }

  /** Resolves when every interaction received so far has had its answer. */
  async drain(): Promise<void> {
    await Promise.all([...this.#inFlight.values()].map(({ handled }) => handled));
  }

  async #handle(interaction: APIInteraction, firstAnswer: FirstAnswer, acknowledged: Promise<void>): Promise<void> {
    const receivedAt = performance.now();
    const request = toRequest(interaction, this.#webhooks.options.api, this.#lacksBot);
    if (!request) return;
    const { sentAt, memberId } = request.caller;
    const lateOnArrival = this.#lateness.of(sentAt);
    const route = this.#router.route(request);
    const { name, answers, translator: t } = route;
    const responder = new Responder(interaction, firstAnswer, this.#webhooks);
    const floods = answers !== 'suggestions' && !this.floodGate.admit(memberId, receivedAt);

    await this.#admission.enter(acknowledged);
    const waited = performance.now() - receivedAt;
    const { outcome, reply } = floods
      ? refusal('slowed', t('slow-down', { rate: COMMANDS_PER_SECOND }))
      : await this.#runInTime(route, responder, lateOnArrival, waited);

    const report = (error: unknown): void => this.#listener.report(error, name);
    const sent = reply && (await responder.send(reply, t).catch(report));
    this.#listener.finished(name, reply && !sent ? 'undelivered' : outcome, performance.now() - receivedAt);
    if (!sent || reply.type !== 'message') return;

    // Not waited for, so that a stop is not held up. The work behind it can be taken up again.
    if (reply.updates) responder.keepUpToDate(reply.updates).catch(report);
    if (reply.followUp) await responder.followUp(reply.followUp, 'private').catch(report);
    await reply.afterwards?.run(sent).catch(report);
  }

  /** A fresh command is acted on at once. A late one is acknowledged first, and acted on only if Discord takes that. */
  async #runInTime(route: Route, responder: Responder, lateOnArrival: number, waited: number): Promise<Result> {
    const { answers, translator: t } = route;
    const age = lateOnArrival + waited;
    const isVoid = age >= DEADLINE_MS;
    // One that only the clock calls void is put to Discord, one at a time, in case it is the clock that is wrong.
    if (waited >= DEADLINE_MS || (isVoid && this.#isProbing)) return { outcome: 'shed' };
    // These cannot be deferred, and change nothing.
    if (answers === 'form' || answers === 'suggestions') return route.run();

    if (age < DEFER_AFTER_MS) {
      const deferral = setTimeout(() => void responder.defer(answers), DEFER_AFTER_MS - age);
      return route.run().finally(() => clearTimeout(deferral));
    }
    const backlog = this.#inFlight.size - this.#admission.size;
    if (backlog > MAX_BACKLOG) return isVoid ? { outcome: 'shed' } : refusal('busy', t('busy'));

    if (isVoid) this.#isProbing = true;
    const accepted = await responder.defer(answers);
    if (isVoid) this.#isProbing = false;
    if (!accepted) return { outcome: 'shed' };
    if (isVoid) this.#lateness.forget();
    return route.run();
  }
}
