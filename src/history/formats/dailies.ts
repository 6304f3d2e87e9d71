// Finds every game in dailies/, so that adding one takes a new file and no change to any other.
import { readdir } from 'node:fs/promises';
import type { Daily } from './daily.js';

const FOLDER = new URL('dailies/', import.meta.url);
/** Matches a source file or a compiled one, but not the `.d.ts` file that lies beside it. */
const MODULE = /^[\w-]+\.[jt]s$/;

async function load(file: string): Promise<Daily> {
  const { daily } = (await import(new URL(file, FOLDER).href)) as { daily?: Daily };
  if (!daily) throw new Error(`dailies/${file} must export its game as "daily".`);
  if (!daily.header.global) throw new Error(`The header in dailies/${file} needs the g flag.`);
  return daily;
}

const files = (await readdir(FOLDER)).filter((file) => MODULE.test(file)).sort();
const dailies = await Promise.all(files.map(load));
const nytFirst = dailies.toSorted((a, b) => Number(b.id === 'nyt') - Number(a.id === 'nyt'));

/** Every game in `dailies/` by its ID: `nyt`, then the rest in the order of their files' names. */
export const DAILIES: ReadonlyMap<string, Daily> = new Map(nytFirst.map((daily) => [daily.id, daily]));
