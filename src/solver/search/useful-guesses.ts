import { countFacts, factOf } from '../facts.js';
import { countGuesses, type Position } from '../position.js';
import { selectWords, type WordSet } from '../word-set.js';

/** Remembers lists of facts, as one bit for each list under each fact. */
class FactLists {
  readonly #stride: number;
  readonly #bits: Int32Array;
  #count = 0;

  constructor(facts: number, capacity: number) {
    this.#stride = (capacity >> 5) + 1;
    this.#bits = new Int32Array(facts * this.#stride);
  }

  add(facts: Int32Array, size: number): void {
    for (let at = 0; at < size; at++) this.#bits[facts[at]! * this.#stride + (this.#count >> 5)]! |= 1 << this.#count;
    this.#count++;
  }

  hasSupersetOf(facts: Int32Array, size: number): boolean {
    const bits = this.#bits;
    const stride = this.#stride;
    for (let block = 0, last = this.#count >> 5; block <= last; block++) {
      let lists = -1;
      for (let at = 0; at < size && lists !== 0; at++) lists &= bits[facts[at]! * stride + block]!;
      if (lists !== 0) return true;
    }
    return false;
  }
}

/**
 * The dictionary less the candidates, and less each word that an earlier one makes needless by asking every open
 * question that it asks. Under hard rules a further question can tie the player's hands, so there a word is dropped
 * only for one that asks exactly the same.
 */
export function usefulGuesses(position: Position): WordSet[] {
  const { rules, candidates, tiers } = position;
  const bits = 2 * candidates.length;
  // The first numbers stand for "asks exactly so many questions", which makes a test for supersets a test for equals.
  let questions = bits + 1;
  const questionOf = countFacts(candidates, rules.rule).map((count) =>
    count > 0 && (rules.hard || count < candidates.words.length) ? questions++ : 0,
  );

  const asked = new Int32Array(bits + 1);
  const ask = (tier: WordSet, word: number): number => {
    let size = 0;
    for (let bit = 0; bit < bits; bit++) {
      const question = questionOf[factOf(tier, word, bit)]!;
      if (question > 0) asked[size++] = question;
    }
    if (rules.hard) asked[size] = size++;
    return size;
  };

  const isCandidate = new Set(candidates.words);
  const kept = new FactLists(questions, countGuesses(position));
  return tiers.map((tier) => {
    const bySize = Array.from({ length: bits + 2 }, (): number[] => []);
    for (let word = 0; word < tier.words.length; word++) bySize[ask(tier, word)]!.push(word);

    const useful: number[] = [];
    for (const words of bySize.reverse()) {
      for (const word of words) {
        const size = ask(tier, word);
        if (kept.hasSupersetOf(asked, size)) continue;
        kept.add(asked, size);
        if (!isCandidate.has(tier.words[word]!)) useful.push(word);
      }
    }
    return selectWords(tier, useful);
  });
}
