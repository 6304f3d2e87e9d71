import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';

export interface Probes {
  /** How interactions reach the bot, and whether they can now. */
  transport(): { name: string; isOpen: boolean };
  /** Rejects, or takes too long, when the database cannot take a write. */
  database(): Promise<void>;
}

const PROBE_TIMEOUT_MS = 2000;
const PROBE_GAP_MS = 100;

/** Whether each part of the bot works. */
export class Health {
  readonly #probes: Probes;
  #nextProbe: Promise<boolean> | undefined;

  constructor(probes: Probes) {
    this.#probes = probes;
  }

  async check(): Promise<Record<string, boolean>> {
    const database = await Promise.race([this.#probe(), sleep(PROBE_TIMEOUT_MS, false, { ref: false })]);
    const { name, isOpen } = this.#probes.transport();
    return { [name]: isOpen, database };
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
  #probe(): Promise<boolean> {
    return (this.#nextProbe ??= sleep(PROBE_GAP_MS)
      .then(() => this.#probes.database())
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
