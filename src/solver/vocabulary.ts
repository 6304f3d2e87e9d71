import { createHash } from 'node:crypto';
import { packOf, type Pack, type WordFiles } from '../words/pack.js';
import { groupByLength, holds } from '../words/sorted-words.js';
import { readWordList } from '../words/word-list.js';
import { spreadIndices, toWordSet, type WordSet } from './word-set.js';

/** The keys of the words of one length. */
export interface Vocabulary {
  pack: Pack;
  /** Every answer; or, if the list has none of this length, the dictionary. */
  answers: WordSet;
  /** Every guess: the answers that may be suggested, the other familiar words, the rare ones, and the blocked ones. */
  tiers: WordSet[];
  /** False if a list was too long, and the tiers hold only a sample of it. */
  complete: boolean;
  /** Changes whenever the words do. */
  hash: string;
}

/** The first so many tiers hold the words that an ordinary player knows. */
export const FAMILIAR_TIERS = 2;
const MAX_GUESSES_FROM_A_LIST = 50_000;

function sample(words: readonly string[]): string[] {
  return spreadIndices(words.length, MAX_GUESSES_FROM_A_LIST).map((index) => words[index]!);
}

/** The lists as the solver needs them. Each length is prepared when it is first asked for. */
export class Vocabularies {
  readonly pack: Pack;
  readonly #spellings = new Map<string, string>();
  readonly #dictionary = new Map<number, { words: string[]; listed: number }>();
  readonly #answers: Map<number, string[]>;
  readonly #prepared = new Map<number, Vocabulary>();

  constructor(files: WordFiles, warn?: (message: string) => void) {
    this.pack = packOf(files.language);
    const read = (path: string | null): string[] => {
      const { words, spellings } = readWordList(path, this.pack.alphabet, warn);
      // The answers are read last, so that an answer's spelling replaces the dictionary's.
      for (const word of this.#spellings.keys()) if (holds(words, word)) this.#spellings.delete(word);
      for (const [word, [spelling = word]] of spellings) this.#spellings.set(word, spelling);
      return words;
    };
    // The dictionary is cut down before the answers are read, so that two huge lists are never held at once.
    for (const [length, words] of groupByLength(read(files.guesses))) {
      this.#dictionary.set(length, { words: sample(words), listed: words.length });
    }
    // No game deals a slur, so none is a possible answer.
    this.#answers = groupByLength(read(files.answers).filter((word) => !this.pack.censor.containsSlur(word)));
  }

  spellingOf(word: string): string {
    return this.#spellings.get(word) ?? word;
  }

  hasAnswers(length: number): boolean {
    return this.#answers.has(length);
  }

  of(length: number): Vocabulary {
    const vocabulary = this.#prepared.get(length) ?? this.#prepare(length);
    this.#prepared.set(length, vocabulary);
    return vocabulary;
  }

  #prepare(length: number): Vocabulary {
    const answers = this.#answers.get(length) ?? [];
    const dictionary = this.#dictionary.get(length) ?? { words: [], listed: 0 };
    const common = new Set(sample(answers));
    const guesses = [...common, ...dictionary.words.filter((word) => !common.has(word))];
    const blocked = new Set(guesses.filter((word) => this.pack.censor.isBlocked(word)));
    const allowed = guesses.filter((word) => !blocked.has(word));
    const others = allowed.filter((word) => !common.has(word));
    const tiers = [
      allowed.filter((word) => common.has(word)),
      others.filter((word) => this.pack.isFamiliar(word)),
      others.filter((word) => !this.pack.isFamiliar(word)),
      [...blocked],
    ];
    return {
      pack: this.pack,
      answers: toWordSet(answers.length > 0 ? answers : dictionary.words, length),
      tiers: tiers.map((words) => toWordSet(words, length)),
      complete: Math.max(answers.length, dictionary.listed) <= MAX_GUESSES_FROM_A_LIST,
      hash: createHash('sha256').update(answers.join()).update(';').update(guesses.join()).digest('hex'),
    };
  }
}
