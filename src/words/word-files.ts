import { packOf } from './pack.js';

/** Where a language's lists are, or null for one that it lacks. Plain paths, so that a worker thread can load its own copy. */
export interface WordFiles {
  language: string;
  answers: string | null;
  /** Dictionary words. The answers always count too. */
  guesses: string | null;
}

export function bundledFiles(language: string): WordFiles {
  const pack = packOf(language);
  return { language, answers: pack.pathOf('answers.txt'), guesses: pack.pathOf('dictionary.txt') };
}

/** A host's lists replace only those of their own language. */
export function filesFor(language: string, hosts: WordFiles): WordFiles {
  return language === hosts.language ? hosts : bundledFiles(language);
}
