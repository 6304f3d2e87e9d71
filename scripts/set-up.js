// Installs and builds whatever is missing or out of date. It runs before any package is installed.
import { spawnSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

const modifiedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const filesIn = (folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
const isStale = (output, inputs) => inputs.some((input) => modifiedAt(input) > modifiedAt(output));

function run(notice, command) {
  console.log(notice);
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 'inherit', 'inherit'] });
  if (status !== 0) process.exit(status ?? 1);
}

if (isStale('node_modules/.package-lock.json', ['package-lock.json'])) {
  run('Installing packages. The first time can take a few minutes.', 'npm ci --include=dev');
}
if (isStale('dist/.built', ['tsconfig.json', ...filesIn('src'), ...filesIn('commands'), ...filesIn('locales')])) {
  run('Building.', 'node scripts/build.js');
}
