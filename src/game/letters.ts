/** A string, or one that is already split into letters. */
export type Letters = string | readonly string[];

const PLAIN_WORD = /^[a-z]*$/;
/** What an East Asian keyboard types for Latin letters. */
const FULL_WIDTH = /[Ａ-Ｚａ-ｚ]/g;
/** Characters that draw nothing. Phones and pastes slip them in, and a few even count as letters. */
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
const CHARACTER_WITH_ACCENTS = /\P{M}\p{M}*|\p{M}+/gu;
// No script stacks more than three marks on a letter; more is decoration that would flood a board.
const LETTER = /^(?!\p{DI})\p{L}\p{M}{0,3}$/u;

/** Splits text so that an accented letter is one element, however it was typed. */
export function split(text: Letters): readonly string[] {
  if (typeof text !== 'string') return text;
  if (PLAIN_WORD.test(text)) return text.split('');
  return text.normalize('NFC').match(CHARACTER_WITH_ACCENTS) ?? [];
}

/** A word in small letters, however it was typed. Only with a `locale` does Turkish İ become i. */
export function normalizeWord(text: string, locale?: string): string {
  if (PLAIN_WORD.test(text)) return text;
  const narrow = text
    .replace(INVISIBLE, '')
    .trim()
    .replace(FULL_WIDTH, (letter) => letter.normalize('NFKC'));
  // Greek has two small sigmas for one capital, so going through the capital picks the right one.
  const even = narrow.replace(/[σς]/g, 'Σ');
  return (locale ? even.toLocaleLowerCase(locale) : even.toLowerCase()).normalize('NFC');
}

/** A word's letters as the rules compare them. */
export function lettersOf(word: string): readonly string[] {
  if (PLAIN_WORD.test(word)) return word.split('');
  return split(normalizeWord(word).replaceAll('ς', 'σ'));
}

/** Greek's own rules would drop the accent, which here tells two letters apart. */
export function capitals(text: string, locale: string): string {
  return (/^el\b/.test(locale) ? text.toUpperCase() : text.toLocaleUpperCase(locale)).normalize('NFC');
}

/** The capital of a letter, unless that would be two letters, as for ß. */
export function capital(letter: string, locale = 'en'): string {
  const upper = capitals(letter, locale);
  return split(upper).length === 1 ? upper : letter;
}

/** Whether `s` holds the letter `c`. */
export function includes(s: Letters, c: string): boolean {
  return numOccur(c, s) > 0;
}

/** Whether `s` is one or more letters, of any alphabet, and nothing else. */
export function isAlpha(s: Letters): boolean {
  const letters = split(s);
  return letters.length > 0 && letters.every((letter) => LETTER.test(letter));
}

/** How often the letter `c` occurs in `s`. */
export function numOccur(c: string, s: Letters): number {
  const letters = split(s);
  return numInSamePosn(c, letters, letters);
}

/** In how many positions both `s1` and `s2` hold the letter `c`. */
export function numInSamePosn(c: string, s1: Letters, s2: Letters): number {
  const wanted = c.length === 1 && c < '\u0080' ? c : c.normalize('NFC');
  const other = split(s2);
  return split(s1).reduce((count, letter, at) => count + Number(letter === wanted && other[at] === wanted), 0);
}
