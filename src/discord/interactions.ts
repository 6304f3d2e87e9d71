import type { REST } from '@discordjs/rest';
import type { APIInteraction } from 'discord-api-types/v10';
import pLimit from 'p-limit';
import type { Reply } from '../interaction/request.js';
import type { Handled, Route, Router } from '../interaction/router.js';
import { Admission, DEADLINE_MS, Lateness, UNACKNOWLEDGED_AT_ONCE } from './admission.js';
import { COMMANDS_PER_SECOND, FloodGate } from './flood-gate.js';
import { toRequest } from './incoming.js';
import { Responder, type FirstAnswer } from './responder.js';
import { createdAt } from './snowflake.js';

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
/** Commands that are acknowledged but not yet acted on. It is a few seconds' work, by which a rush outlasts its end. */
export const MAX_BACKLOG = 5000;
/** Few enough that a new command does not queue behind the whole backlog at the database. */
const BACKLOG_AT_ONCE = 128;
/** How far each slow answer raises the estimate of the next. */
const ANSWER_CREEP_MS = 0.25;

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
  readonly #inBacklogTurn = pLimit(BACKLOG_AT_ONCE);
  #backlog = 0;
  #isProbing = false;
  /** The least that a first answer has lately taken. An average would be thrown by a burst's new connections. */
  #answerMs = 0;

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
    const answer: FirstAnswer = (content) => {
      const startedAt = performance.now();
      return firstAnswer(content).finally(() => {
        this.#answerMs = Math.min(performance.now() - startedAt, this.#answerMs + ANSWER_CREEP_MS, DEFER_AFTER_MS);
        acknowledge();
      });
    };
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
    const lateOnArrival = this.#lateness.of(createdAt(interaction.id));
    await this.#admission.enter(acknowledged);
    const waited = performance.now() - receivedAt;
    if (waited + this.#answerMs >= DEADLINE_MS) {
      this.#listener.finished('unread', 'shed', waited);
      return;
    }

    const request = toRequest(interaction, this.#webhooks.options.api, this.#lacksBot);
    if (!request) return;
    const route = this.#router.route(request);
    const { name, answers, translator: t } = route;
    const responder = new Responder(interaction, firstAnswer, this.#webhooks);
    const { outcome, reply } =
      answers === 'suggestions' || this.floodGate.admit(request.caller.memberId, receivedAt)
        ? await this.#runInTime(route, responder, lateOnArrival + waited)
        : refusal('slowed', t('slow-down', { rate: COMMANDS_PER_SECOND }));

    const report = (error: unknown): void => this.#listener.report(error, name);
    if (outcome === 'duplicate') await responder.closeDeferral({ text: t('already-handled') }).catch(report);
    const sent = reply && (await responder.send(reply, t).catch(report));
    this.#listener.finished(name, reply && !sent ? 'undelivered' : outcome, performance.now() - receivedAt);
    if (!sent || reply.type !== 'message') return;

    // Not waited for, so that a stop is not held up. The work behind it can be taken up again.
    if (reply.updates) responder.keepUpToDate(reply.updates).catch(report);
    if (reply.followUp) await responder.followUp(reply.followUp, 'private').catch(report);
    const isBehind = this.#admission.isRushed || this.#backlog > 0;
    if (!(isBehind && reply.afterwards?.onlyTidies)) await reply.afterwards?.run(sent).catch(report);
  }

  /** A fresh command is acted on at once. A late one is acknowledged first, and acted on only if Discord takes that. */
  async #runInTime(route: Route, responder: Responder, age: number): Promise<Result> {
    const { answers, translator: t } = route;
    const seemsVoid = age + this.#answerMs >= DEADLINE_MS;
    // The clock may be what is wrong, so one such command at a time is put to Discord all the same.
    if (seemsVoid && this.#isProbing) return { outcome: 'shed' };
    // These cannot be deferred.
    if (answers === 'form' || answers === 'suggestions') return route.run();

    // Acknowledging takes a fraction of the work of answering, so a long line is cleared that way.
    if (age < DEFER_AFTER_MS && this.#admission.waiting < UNACKNOWLEDGED_AT_ONCE) {
      const deferral = setTimeout(() => void responder.defer(answers), DEFER_AFTER_MS - age);
      return route.run().finally(() => clearTimeout(deferral));
    }
    if (this.#backlog >= MAX_BACKLOG) return seemsVoid ? { outcome: 'shed' } : refusal('busy', t('busy'));

    this.#backlog += 1;
    try {
      const deferral = responder.defer(answers);
      if (!(await (seemsVoid ? this.#probe(deferral, age) : deferral))) return { outcome: 'shed' };
      await this.#admission.lull();
      return await this.#inBacklogTurn(() => route.run());
    } finally {
      this.#backlog -= 1;
    }
  }

  async #probe(deferral: Promise<boolean>, age: number): Promise<boolean> {
    this.#isProbing = true;
    const accepted = await deferral;
    this.#isProbing = false;
    if (accepted && age >= DEADLINE_MS) this.#lateness.forget();
    return accepted;
  }
}
