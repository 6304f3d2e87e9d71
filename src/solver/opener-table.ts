import { readFileSync } from 'node:fs';
import { bundled } from '../bundled.js';
import type { Rules } from '../game/rules.js';
import type { Vocabulary } from './vocabulary.js';

export const OPENER_TABLE_PATH = bundled('data/openers.json');

/** Under each key, first guesses with their totals over all the answers. */
export type OpenerTable = Partial<Record<string, Record<string, number>>>;

/** First guesses with their mean guesses to finish. */
export type OpenerMeans = ReadonlyMap<string, number>;

let table: OpenerTable | undefined;

export function openerKey({ answers, hash }: Vocabulary, { rule, hard }: Rules): string {
  return `${answers.length} letters, ${rule}${hard ? ', hard' : ''}, ${hash}`;
}

/** The openers that were rated ahead for exactly these words and rules, if any. */
export function findOpeners(vocabulary: Vocabulary, rules: Rules): OpenerMeans | null {
  table ??= JSON.parse(readFileSync(OPENER_TABLE_PATH, 'utf8')) as OpenerTable;
  const totals = table[openerKey(vocabulary, rules)];
  if (!totals) return null;
  return new Map(Object.entries(totals).map(([word, total]) => [word, total / vocabulary.answers.words.length]));
}
