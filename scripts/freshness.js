// Installs the packages and builds the program when they are out of date. It runs before any package is installed, so
// it may import only Node's own modules.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

export const SOURCE_FOLDERS = ['src', 'commands', 'locales'];
/** Holds the fingerprint of the sources that dist/ was built from. */
export const BUILD_STAMP = 'dist/.built';
/** Made from locales/en.ftl, and kept out of git. */
export const MESSAGE_TYPES = join('src', 'i18n', 'messages.ts');

const modifiedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const pathsIn = (folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
/** An editor's swap, lock and backup files. */
const isScratch = (path) => /[\\/][.#]|~$/.test(path);

/** Empty for a folder, and for a file that is not there, as can happen in the middle of a save. */
function contentOf(path) {
  try {
    return readFileSync(path, 'utf8');
  } catch (error) {
    if (error.code === 'ENOENT' || error.code === 'EISDIR') return '';
    throw error;
  }
}

/** Changes when a source is edited, added, renamed or deleted, whatever the files' times say. */
export function fingerprint() {
  const sources = SOURCE_FOLDERS.flatMap(pathsIn).filter((path) => path !== MESSAGE_TYPES && !isScratch(path));
  const hash = createHash('sha256');
  for (const path of ['tsconfig.json', 'package-lock.json', ...sources.sort()])
    hash.update(`${path}\0${contentOf(path)}\0`);
  return hash.digest('hex');
}

function run(notice, command) {
  console.log(notice);
  return spawnSync(command, { shell: true, stdio: ['ignore', 'inherit', 'inherit'] }).status === 0;
}

/** False if the install failed. */
export function ensureInstalled() {
  if (modifiedAt('package-lock.json') <= modifiedAt('node_modules/.package-lock.json')) return true;
  return run('Installing packages. The first time can take a few minutes.', 'npm ci --include=dev');
}

/** Hosts install with `--omit=dev`, which leaves out the compiler and the other tools. */
export const hasTools = () =>
  ['typescript', 'esbuild', '@fluent/syntax', 'wabt'].every((name) => existsSync(join('node_modules', name)));

/** False if the install failed. It adds to what is there, so the SQLite driver is not compiled again. */
export function ensureTools() {
  return (
    hasTools() ||
    run('Installing the build tools.', 'npm install --include=dev --no-save --ignore-scripts --no-audit --no-fund')
  );
}

/** False if the build failed, which leaves no older one behind. */
export function ensureBuilt() {
  const isFresh = existsSync(MESSAGE_TYPES) && contentOf(BUILD_STAMP) === fingerprint();
  return isFresh || (ensureTools() && run('Building.', 'node scripts/build.js'));
}
