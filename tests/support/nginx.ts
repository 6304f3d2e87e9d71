import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { freePort } from './free-port.js';
import { PROJECT } from './program.js';
import { scratchFile } from './scratch.js';

// Debian installs it outside an ordinary user's PATH.
const PROGRAM = [...process.env.PATH!.split(delimiter), '/usr/sbin']
  .map((folder) => join(folder, 'nginx'))
  .find((path) => existsSync(path));

export const CAN_RUN_NGINX = Boolean(PROGRAM);

/** Runs nginx until the test ends, with the project's own settings pointed at three ports. Resolves to its origin. */
export async function putBehindNginx(ports: number[]): Promise<string> {
  const address = `127.0.0.1:${await freePort()}`;
  const site = readFileSync(`${PROJECT}deploy/scale-out/nginx.conf`, 'utf8')
    .replace(/bot(\d):8080/g, (_, n) => `127.0.0.1:${ports[n - 1]}`)
    .replace('listen 80;', `listen ${address};`);
  const folders = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((name) => `${name}_temp_path ${name};`);
  const settings = scratchFile(
    `daemon off; master_process off; pid nginx.pid; events {} http { access_log off; ${folders.join(' ')}\n${site} }`,
    'nginx.conf',
  );

  const child = spawn(PROGRAM!, ['-p', dirname(settings), '-c', settings, '-e', 'stderr']);
  const ended = once(child, 'close');
  onTestFinished(async () => void (child.kill('SIGKILL'), await ended));
  let log = '';
  child.stderr.on('data', (text) => (log += text));
  const origin = `http://${address}`;
  await expect
    .poll(() =>
      fetch(origin).then(
        ({ status }) => status,
        () => log,
      ),
    )
    .toBe(404);
  return origin;
}
