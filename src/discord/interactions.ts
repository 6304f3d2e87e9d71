import type { APIInteraction, REST } from 'discord.js';
import type { Reply } from '../interaction/request.js';
import type { Handled, Route, Router } from '../interaction/router.js';
import { COMMANDS_PER_SECOND, FloodGate } from './flood-gate.js';
import { toRequest } from './incoming.js';
import { Responder, type FirstAnswer } from './responder.js';

export type InteractionOutcome = Handled['outcome'] | 'slowed' | 'undelivered';

export interface InteractionListener {
  finished(route: string, outcome: InteractionOutcome, milliseconds: number): void;
  report(error: unknown, route: string): void;
}

/** Half of Discord's three seconds, which leaves the rest for the network and a busy event loop. */
const DEFER_AFTER_MS = 1500;

function slowDown({ translator: t }: Route): { outcome: 'slowed'; reply: Reply } {
  const text = t('slow-down', { rate: COMMANDS_PER_SECOND });
  return { outcome: 'slowed', reply: { type: 'message', visibility: 'private', text } };
}

/** Takes interactions to the router, and sees each one answered in time. */
export class Interactions {
  /** Typed guesses go through it too. */
  readonly floodGate = new FloodGate();
  readonly #router: Router;
  readonly #webhooks: REST;
  readonly #listener: InteractionListener;
  readonly #inFlight = new Map<string, Promise<void>>();

  constructor(router: Router, webhooks: REST, listener: InteractionListener) {
    this.#router = router;
    this.#webhooks = webhooks;
    this.#listener = listener;
  }

  receive(interaction: APIInteraction, firstAnswer: FirstAnswer): void {
    const { id } = interaction;
    // The database would catch the repeat too, but not before both had tried to acknowledge.
    if (this.#inFlight.has(id)) return;
    const handled = this.#handle(interaction, firstAnswer).catch((error: unknown) =>
      this.#listener.report(error, 'unreadable'),
    );
    this.#inFlight.set(
      id,
      handled.finally(() => this.#inFlight.delete(id)),
    );
  }

  /** Resolves when every interaction received so far has had its answer. */
  async drain(): Promise<void> {
    await Promise.all(this.#inFlight.values());
  }

  async #handle(interaction: APIInteraction, firstAnswer: FirstAnswer): Promise<void> {
    const receivedAt = performance.now();
    const request = toRequest(interaction, this.#webhooks.options.api);
    if (!request) return;
    const route = this.#router.route(request);
    const { name, answers } = route;
    const responder = new Responder(interaction, firstAnswer, this.#webhooks);

    const admitted = answers === 'suggestions' || this.floodGate.admit(request.caller.memberId, receivedAt);
    const deferrable = answers !== 'form' && answers !== 'suggestions';
    const deferral = deferrable ? setTimeout(() => responder.defer(answers), DEFER_AFTER_MS) : undefined;
    const handled = admitted ? await route.run() : slowDown(route);
    clearTimeout(deferral);

    const { outcome, reply } = handled;
    const report = (error: unknown): void => this.#listener.report(error, name);
    const sent = reply && (await responder.send(reply, route.translator).catch(report));
    this.#listener.finished(name, reply && !sent ? 'undelivered' : outcome, performance.now() - receivedAt);
    if (!sent || reply.type !== 'message') return;

    // Not waited for, so that a stop is not held up. The work behind it can be taken up again.
    if (reply.updates) responder.keepUpToDate(reply.updates).catch(report);
    if (reply.followUp) await responder.followUp(reply.followUp, 'private').catch(report);
    await reply.afterwards?.run(sent).catch(report);
  }
}
