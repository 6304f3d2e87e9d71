import type { Rules } from '../../game/rules.js';
import { estimateMeans, promisingGuesses } from '../rating/estimate.js';
import type { Openers } from '../rating/rating.js';
import { sampled, startOf } from '../position.js';
import type { Vocabulary } from '../vocabulary.js';

export interface RatedOpeners {
  /** Whether the totals are exact, and no legal word has a lower one than the least of them. */
  proven: boolean;
  /** First guesses with their totals over all the answers. */
  totals: Record<string, number>;
}

export type OpenerTable = Partial<Record<string, RatedOpeners>>;

const ESTIMATED_OPENERS = 600;

const tables = new Map<string, OpenerTable | null>();
const estimated = new Map<string, Openers>();

export function openerKey({ answers, hash }: Vocabulary, { rule, hard }: Rules): string {
  return `${answers.length} letters, ${rule}${hard ? ', hard' : ''}, ${hash}`;
}

/** The openers that were rated ahead for exactly these words and rules, if any. */
export function listedOpeners(vocabulary: Vocabulary, rules: Rules): Openers | null {
  const { pack } = vocabulary;
  if (!tables.has(pack.language)) tables.set(pack.language, pack.readJson('openers.json') as OpenerTable | null);
  const rated = tables.get(pack.language)?.[openerKey(vocabulary, rules)];
  if (!rated) return null;
  const { length } = vocabulary.answers.words;
  return {
    proven: rated.proven,
    means: new Map(Object.entries(rated.totals).map(([word, total]) => [word, total / length])),
  };
}

/** Estimated openers, for words and rules that the table lacks. They are worked out once. */
export function estimatedOpeners(vocabulary: Vocabulary, rules: Rules): Openers {
  const key = openerKey(vocabulary, rules);
  const known = estimated.get(key);
  if (known) return known;
  const start = sampled(startOf(vocabulary, rules));
  const means = estimateMeans(promisingGuesses(start, ESTIMATED_OPENERS), start, vocabulary.answers.words.length);
  const openers = { means, proven: false };
  estimated.set(key, openers);
  return openers;
}
