// Compiles into an empty dist/, so that a deleted source file leaves nothing behind.
import { spawnSync } from 'node:child_process';
import { chmodSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { writeMessageTypes } from './catalogues.js';
import { bundleCommands } from './bundle.js';
import { BUILD_STAMP, fingerprint } from './freshness.js';

const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');

// The fingerprint is taken first, so that a source which is edited during the build makes the build stale.
const sources = fingerprint();
rmSync('dist', { recursive: true, force: true });
writeMessageTypes();
const { status } = spawnSync(process.execPath, [tsc, '--noEmitOnError'], { stdio: 'inherit' });
if (status !== 0) process.exit(status ?? 1);
const { assembleSieve } = await import('../dist/src/solver/search/sieve-kernel.js');
writeFileSync('dist/src/solver/search/sieve.wasm', await assembleSieve());
const { buildCommandDefinitions } = await import('../dist/src/cli/command-definitions.js');
buildCommandDefinitions();
await bundleCommands();
chmodSync('dist/src/cli/main.js', 0o755);
writeFileSync(BUILD_STAMP, sources);
