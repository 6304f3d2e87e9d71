import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import pg from 'pg';

/**
 * A relay in front of a PostgreSQL URL, which delays its answers and counts the round trips. While it is
 * `silent` it passes nothing on, and `onSent` hears of what it does pass on.
 */
export async function putAtDistance(url: string, delayMs: number) {
  const { host, port } = new pg.Client(url);
  const sockets = new Set();
  const relay = { url: '', roundTrips: 0, connections: 0, close, onSent: null, silent: false };
  const server = createServer({ noDelay: true }, (client) => {
    const database = host.startsWith('/')
      ? connect(`${host}/.s.PGSQL.${port}`)
      : connect({ host, port, noDelay: true });
    relay.connections += 1;
    let answered = true;
    client.on('data', (bytes) => {
      if (answered) relay.roundTrips += 1;
      answered = false;
      if (relay.silent) return;
      database.write(bytes);
      relay.onSent?.(bytes, client);
    });
    database.on('data', (bytes) => setTimeout(() => ((answered = true), client.write(bytes)), delayMs));
    for (const socket of [client, database]) {
      sockets.add(socket);
      socket.on('error', () => {}).on('close', () => (client.destroy(), database.destroy()));
    }
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');

  function close() {
    server.close();
    for (const socket of sockets) socket.destroy();
  }

  const relayed = new URL(url);
  relayed.host = `127.0.0.1:${server.address().port}`;
  relayed.searchParams.delete('host');
  return Object.assign(relay, { url: relayed.href });
}
