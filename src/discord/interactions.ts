import type { APIInteraction } from 'discord.js';
import { privately } from '../interaction/request.js';
import { APOLOGY, type Router } from '../interaction/router.js';
import { COMMANDS_PER_SECOND, FloodGate } from './flood-gate.js';
import { toRequest } from './incoming.js';
import { Responder } from './responder.js';
import type { InteractionRest } from './rest.js';

export type InteractionOutcome = 'answered' | 'failed' | 'duplicate' | 'slowed' | 'undelivered';

export interface InteractionListener {
  finished(route: string, outcome: InteractionOutcome, milliseconds: number): void;
  report(error: unknown, route: string): void;
}

/** Half of Discord's three seconds, which leaves the rest for the network and a busy event loop. */
const DEFER_AFTER_MS = 1500;

const SLOW_DOWN = privately({
  text: `Please slow down: I take ${COMMANDS_PER_SECOND} commands a second from one member. That one did not count.`,
});

/** Takes interactions from the gateway to the router, and sees each one answered in time. */
export class Interactions {
  readonly #router: Router;
  readonly #rest: InteractionRest;
  readonly #listener: InteractionListener;
  readonly #floodGate = new FloodGate();
  readonly #inFlight = new Map<string, Promise<void>>();

  constructor(router: Router, rest: InteractionRest, listener: InteractionListener) {
    this.#router = router;
    this.#rest = rest;
    this.#listener = listener;
  }

  receive(interaction: APIInteraction): void {
    const { id } = interaction;
    // The database would catch the repeat too, but not before both had tried to acknowledge.
    if (this.#inFlight.has(id)) return;
    const handled = this.#handle(interaction).catch((error: unknown) => this.#listener.report(error, 'unreadable'));
    this.#inFlight.set(
      id,
      handled.finally(() => this.#inFlight.delete(id)),
    );
  }

  /** Resolves when every interaction received so far has had its answer. */
  async drain(): Promise<void> {
    await Promise.all(this.#inFlight.values());
  }

  async #handle(interaction: APIInteraction): Promise<void> {
    const receivedAt = performance.now();
    const request = toRequest(interaction);
    if (!request) return;
    const route = this.#router.route(request);
    const { name, answers } = route;
    const responder = new Responder(this.#rest, interaction);

    const admitted = answers === 'suggestions' || this.#floodGate.admit(request.caller.memberId, receivedAt);
    const deferrable = answers === 'public' || answers === 'private';
    const deferral = deferrable ? setTimeout(() => responder.defer(answers), DEFER_AFTER_MS) : undefined;
    const reply = admitted ? await route.run() : SLOW_DOWN;
    clearTimeout(deferral);

    let outcome: InteractionOutcome = reply === APOLOGY ? 'failed' : reply === SLOW_DOWN ? 'slowed' : 'answered';
    try {
      if (reply) await responder.send(reply);
      else outcome = 'duplicate';
    } catch (error) {
      outcome = 'undelivered';
      this.#listener.report(error, name);
    }
    this.#listener.finished(name, outcome, performance.now() - receivedAt);
  }
}
