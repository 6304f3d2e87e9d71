// Which languages' lettered tiles have been wanted, so that an install goes on after a restart.
import type { Alphabet } from '../game/alphabet.js';
import { insertTileSet, listTileSets } from '../storage/queries/bookkeeping.js';
import type { Context } from './context.js';

/** Adds some languages to those that are wanted, and returns the alphabets of all. */
export async function wantTileSets(
  { tx, lexicons }: Pick<Context, 'tx' | 'lexicons'>,
  languages: Iterable<string>,
): Promise<Alphabet[]> {
  for (const language of languages) insertTileSet(tx, { language });
  return (await listTileSets(tx, {})).map(({ language }) => lexicons.of(language).alphabet);
}
