// Replaces the compiled bot, and each subcommand that opens a database, with a bundle of all that it imports from this
// project. Node spends about a millisecond on each ES module, and these have up to 500, half of them Kysely's.
import { readFileSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { build } from 'esbuild';

const FOLDER = resolve('dist/src/cli');
/** These load in under half the time through `require`, which skips their ES module wrappers. */
const REQUIRED = /^(@discordjs\/|discord-api-types\/|undici$)/;

const fromBundle = (path) => `./${relative(FOLDER, path).replaceAll(sep, '/')}`;

function setup(bundler) {
  bundler.onResolve({ filter: /^[^.]/ }, ({ path, namespace, kind }) => {
    if (kind === 'entry-point' || path === 'kysely') return undefined;
    return REQUIRED.test(path) && namespace === 'file' ? { path, namespace: 'required' } : { external: true };
  });
  bundler.onLoad({ filter: /./, namespace: 'required' }, ({ path }) => ({
    contents: `module.exports = require('${path}');`,
  }));
  // The code that starts the bot tests for `instanceof Failure`, so both must have the same class.
  bundler.onResolve({ filter: /\/failure\.js$/ }, ({ path, resolveDir }) => ({
    path: fromBundle(join(resolveDir, path)),
    external: true,
  }));
  // Each module keeps its own URL, by which it finds workers and data files.
  bundler.onLoad({ filter: /\.js$/, namespace: 'file' }, ({ path }) => {
    const url = `new URL('${fromBundle(path)}', import.meta.url).href`;
    return { contents: readFileSync(path, 'utf8').replaceAll('import.meta.url', url) };
  });
}

async function bundle(prefix, names) {
  const banner = `/* This bundle includes Kysely.\n\n${readFileSync('node_modules/kysely/LICENSE', 'utf8')}*/
import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);`;
  await build({
    entryPoints: names.map((name) => join(FOLDER, `${name}.js`)),
    outdir: FOLDER,
    allowOverwrite: true,
    bundle: true,
    // What the source imports only when it is needed, such as each database's driver, stays in a file of its own.
    splitting: true,
    chunkNames: `${prefix}-[name]-[hash]`,
    format: 'esm',
    platform: 'node',
    banner: { js: banner },
    plugins: [{ name: 'wordle-bot', setup }],
  });
}

export async function bundleCommands() {
  // The bot is bundled by itself, since sharing code with the others would split it into more files.
  await bundle('bot', ['bot']);
  await bundle('tool', ['chat', 'copy', 'doctor', 'import', 'results']);
}
