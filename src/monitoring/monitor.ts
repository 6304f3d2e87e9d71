import type { RequestListener } from 'node:http';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { Health } from './health.js';

/** Prometheus metrics. */
export class Monitor {
  readonly #health: Health;
  readonly #registry = new Registry();

  readonly #interactions = new Counter({
    name: 'wordle_interactions_total',
    help: 'Commands, buttons and forms, by how they ended.',
    labelNames: ['route', 'outcome'],
    registers: [this.#registry],
  });

  readonly #seconds = new Histogram({
    name: 'wordle_interaction_seconds',
    help: "From an interaction's arrival until Discord has its answer.",
    buckets: [0.01, 0.05, 0.1, 0.25, 0.5, 1, 1.5, 3, 10],
    registers: [this.#registry],
  });

  readonly #up = new Gauge({
    name: 'wordle_up',
    help: '1 while the gateway, the endpoint or the database works.',
    labelNames: ['part'],
    registers: [this.#registry],
  });

  constructor(health: Health) {
    this.#health = health;
    collectDefaultMetrics({ register: this.#registry });
  }

  record(route: string, outcome: string, milliseconds: number): void {
    this.#interactions.inc({ route, outcome });
    this.#seconds.observe(milliseconds / 1000);
  }

  /** Serves /metrics, and the health routes. */
  readonly serve: RequestListener = (request, response) => {
    if (request.url?.split('?')[0] !== '/metrics') {
      this.#health.serve(request, response);
      return;
    }
    this.#gather().then(
      (text) => response.writeHead(200, { 'content-type': this.#registry.contentType }).end(text),
      () => response.writeHead(500).end(),
    );
  };

  async #gather(): Promise<string> {
    for (const [part, up] of Object.entries(await this.#health.check())) this.#up.set({ part }, Number(up));
    return this.#registry.metrics();
  }
}
