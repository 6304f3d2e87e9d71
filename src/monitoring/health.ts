import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';

export interface Probes {
  /** Whether interactions can reach the bot now. */
  isOpen(): boolean;
  /** Rejects, or takes too long, when the database cannot take a write. */
  database(): Promise<void>;
}

const PROBE_TIMEOUT_MS = 2000;
const PROBE_GAP_MS = 100;

/** Whether each part of the bot works. Until it has probes to watch them by, as during an upgrade, none does. */
export class Health {
  readonly #transport: string;
  #probes: Probes | undefined;
  #nextProbe: Promise<boolean> | undefined;

  /** `transport` is how interactions reach the bot. */
  constructor(transport: 'gateway' | 'endpoint') {
    this.#transport = transport;
  }

  watch(probes: Probes): void {
    this.#probes = probes;
  }

  async check(): Promise<Record<string, boolean>> {
    const probes = this.#probes;
    if (!probes) return { [this.#transport]: false, database: false };
    const database = await Promise.race([this.#probe(probes), sleep(PROBE_TIMEOUT_MS, false, { ref: false })]);
    return { [this.#transport]: probes.isOpen(), database };
  }

  /** Serves /health, and / for a check that the process is alive. Neither reveals anything, so both may be public. */
  readonly serve: RequestListener = (request, response) => {
    const path = request.url?.split('?')[0];
    if (path !== '/health') {
      response.writeHead(path === '/' ? 200 : 404, { 'content-type': 'text/plain' }).end('Running. Try /health.\n');
      return;
    }
    void this.check().then((parts) => {
      const status = Object.values(parts).every(Boolean) ? 200 : 503;
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(parts));
    });
  };

  /** Requests that come together share a write, so that no number of them burdens the database. */
  #probe(probes: Probes): Promise<boolean> {
    return (this.#nextProbe ??= sleep(PROBE_GAP_MS)
      .then(() => probes.database())
      .then(
        () => true,
        () => false,
      )
      .finally(() => (this.#nextProbe = undefined)));
  }
}

/** With no host, it listens on every address. */
export async function listen(address: { host?: string; port: number }, serve: RequestListener): Promise<Server> {
  const server = createServer(serve).listen(address);
  await once(server, 'listening');
  return server;
}
