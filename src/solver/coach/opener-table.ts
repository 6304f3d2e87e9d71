import { readFileSync } from 'node:fs';
import type { Rules } from '../../game/rules.js';
import type { Pack } from '../../words/pack.js';
import { estimateMeans, promisingGuesses, type Means } from '../rating/estimate.js';
import { sampled, startOf } from '../position.js';
import type { Vocabulary } from '../vocabulary.js';

/** Under each key, first guesses with their totals over all the answers. */
export type OpenerTable = Partial<Record<string, Record<string, number>>>;

const ESTIMATED_OPENERS = 600;

const tables = new Map<string, OpenerTable>();
const estimated = new Map<string, Means>();

export function openerKey({ answers, hash }: Vocabulary, { rule, hard }: Rules): string {
  return `${answers.length} letters, ${rule}${hard ? ', hard' : ''}, ${hash}`;
}

function tableOf(pack: Pack): OpenerTable {
  let table = tables.get(pack.language);
  if (!table) {
    const path = pack.pathOf('openers.json');
    tables.set(pack.language, (table = path ? (JSON.parse(readFileSync(path, 'utf8')) as OpenerTable) : {}));
  }
  return table;
}

/** The openers that were rated ahead for exactly these words and rules, if any. */
export function listedOpeners(vocabulary: Vocabulary, rules: Rules): Means | null {
  const totals = tableOf(vocabulary.pack)[openerKey(vocabulary, rules)];
  if (!totals) return null;
  return new Map(Object.entries(totals).map(([word, total]) => [word, total / vocabulary.answers.words.length]));
}

/** A stand-in for lists that the table lacks, worked out once. */
export function estimatedOpeners(vocabulary: Vocabulary, rules: Rules): Means {
  const key = openerKey(vocabulary, rules);
  const known = estimated.get(key);
  if (known) return known;
  const start = sampled(startOf(vocabulary, rules));
  const means = estimateMeans(promisingGuesses(start, ESTIMATED_OPENERS), start, vocabulary.answers.words.length);
  estimated.set(key, means);
  return means;
}
