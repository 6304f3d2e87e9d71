import type { Server } from 'node:http';
import type { Config } from '../config.js';
import { listen, type Health } from '../monitoring/health.js';
import type { Monitor } from '../monitoring/monitor.js';
import { Failure, messageOf } from '../support/failure.js';

export interface Ports {
  monitor: Monitor | undefined;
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
  if (platformPort !== null && platformPort !== metrics?.port && platformPort !== interactions?.port) {
    try {
      servers.push(await listen({ port: platformPort }, health.serve));
    } catch (error) {
      // The variable is so common that it may be meant for another program.
      warn(`Cannot serve health on PORT ${platformPort}: ${messageOf(error)}. The bot runs without it.`);
    }
  }
  return {
    monitor,
    close() {
      for (const server of servers) server.close().closeAllConnections();
    },
  };
}
