import type { Rules } from '../../game/rules.js';
import { estimateMeans, promisingGuesses, type Means } from '../rating/estimate.js';
import { sampled, startOf } from '../position.js';
import type { Vocabulary } from '../vocabulary.js';

/** Under each key, first guesses with their totals over all the answers. */
export type OpenerTable = Partial<Record<string, Record<string, number>>>;

const ESTIMATED_OPENERS = 600;

const tables = new Map<string, OpenerTable | null>();
const estimated = new Map<string, Means>();

export function openerKey({ answers, hash }: Vocabulary, { rule, hard }: Rules): string {
  return `${answers.length} letters, ${rule}${hard ? ', hard' : ''}, ${hash}`;
}

/** The openers that were rated ahead for exactly these words and rules, if any. */
export function listedOpeners(vocabulary: Vocabulary, rules: Rules): Means | null {
  const { pack } = vocabulary;
  if (!tables.has(pack.language)) tables.set(pack.language, pack.readJson('openers.json') as OpenerTable | null);
  const totals = tables.get(pack.language)?.[openerKey(vocabulary, rules)];
  if (!totals) return null;
  return new Map(Object.entries(totals).map(([word, total]) => [word, total / vocabulary.answers.words.length]));
}

/** Estimated openers, for words and rules that the table lacks. They are worked out once. */
export function estimatedOpeners(vocabulary: Vocabulary, rules: Rules): Means {
  const key = openerKey(vocabulary, rules);
  const known = estimated.get(key);
  if (known) return known;
  const start = sampled(startOf(vocabulary, rules));
  const means = estimateMeans(promisingGuesses(start, ESTIMATED_OPENERS), start, vocabulary.answers.words.length);
  estimated.set(key, means);
  return means;
}
