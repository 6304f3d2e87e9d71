import type { Server } from 'node:http';
import type { Config } from '../config.js';
import type { Application } from '../discord/application.js';
import { ENDPOINT_PATH } from '../discord/http/endpoint.js';
import { listen, type Health } from '../monitoring/health.js';
import type { Monitor } from '../monitoring/monitor.js';
import { Failure, messageOf } from '../support/failure.js';

export interface Ports {
  monitor: Monitor | undefined;
  /** Gives up PORT if the endpoint for interactions is to take it over. */
  handOver(): void;
  close(): void;
}

/** Serves metrics on METRICS_PORT, and health alone on PORT, which a platform opens to the public. */
export async function openPorts(
  { metrics, interactions, platformPort }: Config,
  health: Health,
  warn: (message: string) => void,
): Promise<Ports> {
  const servers: Server[] = [];
  let monitor: Monitor | undefined;
  if (metrics) {
    const monitoring = await import('../monitoring/monitor.js');
    monitor = new monitoring.Monitor(health);
    try {
      servers.push(await listen(metrics, monitor.serve));
    } catch (error) {
      throw new Failure(`Cannot serve metrics on METRICS_PORT ${metrics.port}: ${messageOf(error)}.`, { cause: error });
    }
  }
  let platform: Server | undefined;
  if (platformPort !== null && platformPort !== metrics?.port) {
    try {
      servers.push((platform = await listen({ port: platformPort }, health.serve)));
    } catch (error) {
      // The variable is so common that it may be meant for another program.
      warn(`Cannot serve health on PORT ${platformPort}: ${messageOf(error)}. The bot runs without it.`);
    }
  }
  return {
    monitor,
    handOver() {
      if (platformPort === interactions?.port) platform?.close().closeAllConnections();
    },
    close() {
      for (const server of servers) server.close().closeAllConnections();
    },
  };
}

/** Discord sends interactions by the gateway or by HTTP, never both. Returns advice if the bot listens on the wrong one. */
export function findMisdirection({ interactions }: Config, { endpointUrl }: Application): string | null {
  if (endpointUrl && !interactions)
    return 'Commands go to an Interactions Endpoint URL, not to this bot. Clear it in the developer portal, or set INTERACTIONS_PORT.';
  if (interactions && !endpointUrl)
    return `Discord sends no commands to INTERACTIONS_PORT yet. While the bot runs, enter https://YOUR-HOST${ENDPOINT_PATH} as the Interactions Endpoint URL in the developer portal.`;
  return null;
}
