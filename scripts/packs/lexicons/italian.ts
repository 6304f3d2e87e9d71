import type { Letters } from '../letters.js';
import { readPackageJson } from '../sources.js';
import type { Lexicon } from './lexicon.js';

/** Every string in a nested table of inflections. */
function leaves(table: unknown): string[] {
  if (typeof table === 'string') return [table];
  return typeof table === 'object' && table !== null ? Object.values(table).flatMap(leaves) : [];
}

export function readItalian(letters: Letters): Lexicon {
  const tables: object[] = ['words', 'adjectives', 'verbs'].map((kind: string): object =>
    readPackageJson<object>(`italian-${kind}-dict`, `dist/${kind}.json`),
  );
  const headwords: string[] = tables
    .flatMap((table: object): string[] => Object.keys(table))
    .filter(letters.isPlayable);
  return { forms: [...headwords, ...leaves(tables).filter(letters.isPlayable)], headwords };
}
