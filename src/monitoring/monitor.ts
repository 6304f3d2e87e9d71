import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import { Failure, messageOf } from '../failure.js';

export interface Probes {
  gateway(): boolean;
  /** Rejects, or takes too long, when the database cannot take a write. */
  database(): Promise<void>;
}

const PROBE_TIMEOUT_MS = 2000;

/** Serves Prometheus metrics at /metrics, and the state of the gateway and the database at /health. */
export class Monitor {
  readonly #probes: Probes;
  readonly #registry = new Registry();
  readonly #server: Server;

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
    help: '1 while the gateway, or the database, works.',
    labelNames: ['part'],
    registers: [this.#registry],
  });

  constructor(probes: Probes) {
    this.#probes = probes;
    collectDefaultMetrics({ register: this.#registry });
    this.#server = createServer((request, response) => {
      this.#respond(request.url?.split('?')[0]).then(
        ([status, type, body]) => response.writeHead(status, { 'content-type': type }).end(body),
        () => response.writeHead(500).end(),
      );
    });
  }

  async listen({ host, port }: { host: string; port: number }): Promise<void> {
    try {
      await once(this.#server.listen(port, host), 'listening');
    } catch (error) {
      throw new Failure(`Cannot serve metrics on METRICS_PORT ${port}: ${messageOf(error)}.`, { cause: error });
    }
  }

  record(route: string, outcome: string, milliseconds: number): void {
    this.#interactions.inc({ route, outcome });
    this.#seconds.observe(milliseconds / 1000);
  }

  close(): void {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  async #check(): Promise<{ gateway: boolean; database: boolean }> {
    const written = this.#probes.database().then(
      () => true,
      () => false,
    );
    const database = await Promise.race([written, sleep(PROBE_TIMEOUT_MS, false, { ref: false })]);
    return { gateway: this.#probes.gateway(), database };
  }

  async #respond(path: string | undefined): Promise<[status: number, type: string, body: string]> {
    if (path === '/health') {
      const health = await this.#check();
      return [health.gateway && health.database ? 200 : 503, 'application/json', JSON.stringify(health)];
    }
    if (path !== '/metrics') return [404, 'text/plain', 'Try /metrics or /health.\n'];
    for (const [part, up] of Object.entries(await this.#check())) this.#up.set({ part }, Number(up));
    return [200, this.#registry.contentType, await this.#registry.metrics()];
  }
}
