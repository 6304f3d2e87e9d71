// `npm start`. The bot runs in this process, so that signals reach it.
import { ensureBuilt, ensureInstalled } from './freshness.js';

if (!ensureInstalled() || !ensureBuilt()) process.exit(1);

const { exitOnFailure } = await import('../dist/src/cli/exit.js');
const { start } = await import('../dist/src/cli/run.js');

await exitOnFailure(start);
