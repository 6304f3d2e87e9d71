import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import pg from 'pg';
import { onTestFinished } from 'vitest';
import { POSTGRES_URL } from './databases.js';
import { freePort } from './free-port.js';
import { scratchFile } from './scratch.js';

// Debian installs it outside an ordinary user's PATH.
const PROGRAM = [...process.env.PATH!.split(delimiter), '/usr/sbin']
  .map((folder) => join(folder, 'pgbouncer'))
  .find((path) => existsSync(path));

export const CAN_RUN_PGBOUNCER = Boolean(PROGRAM && POSTGRES_URL);

/** Runs a PgBouncer in transaction mode until the test ends. Resolves to the URL of `url`'s database through it. */
export async function putBehindPgBouncer(url: string, { poolSize = 20, moreSettings = '' } = {}): Promise<string> {
  const { host, port, user, password } = new pg.Client(url);
  const listenPort = await freePort();
  const settings = scratchFile(
    `[databases]
* = host=${host} port=${port} user=${user} ${password ? `password='${password}'` : ''}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${listenPort}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = ${poolSize}
; Takes the server connections in turn, so that anything which relies on keeping one fails.
server_round_robin = 1
${moreSettings}
`,
    'pgbouncer.ini',
  );
  chmodSync(dirname(settings), 0o755);

  // It refuses to run as root.
  const account = process.getuid?.() === 0 ? ['--user', 'postgres'] : [];
  const child = spawn(PROGRAM!, [...account, settings], { stdio: ['ignore', 'ignore', 'pipe'] });
  const ended = once(child, 'close');
  onTestFinished(async () => void (child.kill('SIGKILL'), await ended));
  await new Promise<void>((resolve, reject) => {
    let log = '';
    child.stderr.on('data', (text) => (log += text).includes('process up') && resolve());
    void ended.then(() => reject(new Error(`PgBouncer did not start: ${log}`)));
  });

  const pooled = new URL(url);
  pooled.host = `127.0.0.1:${listenPort}`;
  pooled.searchParams.delete('host');
  return pooled.href;
}
