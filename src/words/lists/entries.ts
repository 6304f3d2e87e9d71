export interface Entry {
  text: string;
  /** Counted from 1. */
  position: number;
}

/** What a file offers as words, before they are checked. */
export interface Listing {
  /** What an entry's position counts. */
  unit: 'line' | 'entry';
  entries: Iterable<Entry>;
  /** How a file that can be read in two ways was read. */
  note?: string;
}

/** A count, a rank such as `12.` or `12)`, a share, or a date. */
export const NUMBER = /^[-+(]?\.?\d[\d.,:/\s-]*(e[-+]?\d+)?[%)]?$/i;

/** What people call the column or field that holds the words. */
export const WORD_FIELD =
  /^(words?|answers?|solutions?|lemma|term|palabras?|palavras?|mots?|wort|parola|woord|słowo|слово|kelime|sözcük)$/i;

export function withoutComment(line: string): string {
  return line.replace(/(#|\/\/).*/, '');
}
