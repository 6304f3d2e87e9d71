// `npm run dev`. tsx's watcher would take the chat's Return key for itself, so this one leaves stdin alone.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { ensureInstalled, ensureTools, fingerprint } from './freshness.js';

const POLL_MS = 400;

if (!ensureInstalled() || !ensureTools()) process.exit(1);

let quitting = false;
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => (quitting = true));

while (!quitting) {
  const sources = fingerprint();
  const child = spawn(process.execPath, ['--import', 'tsx', 'scripts/start-from-source.js'], { stdio: 'inherit' });
  const exited = once(child, 'exit');
  child.on('exit', (status) => {
    if (child.killed || quitting) return;
    if (status === 0) quitting = true;
    else console.log('Waiting for a change.');
  });

  while (!quitting && fingerprint() === sources) await sleep(POLL_MS);
  child.kill();
  await exited;
  if (!quitting) console.log('\nRestarting.');
}
