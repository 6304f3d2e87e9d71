// What the pictures' font can draw. Anything else would come out as a box.

const LETTERS = 'a-zA-ZÀ-ÖØ-öø-ňŊ-žƠơƯưȘ-țΆΈ-ΊΌΎ-ΡΣ-ώЀ-џҐґḀ-ẕẠ-ỹ';
const WORD = new RegExp(`^[${LETTERS}]*$`);
const UNDRAWABLE = new RegExp(`[^${LETTERS} -~¡«·»¿–—‘’“”€]`, 'gu');

export function isDrawable(word: string): boolean {
  return WORD.test(word);
}

const countLetters = (text: string): number => text.match(/[\p{L}\p{N}]/gu)?.length ?? 0;

/** A name without what cannot be drawn, or null if too little is left to know it by. Fancy letters become plain ones. */
export function drawableName(name: string): string | null {
  const plain = name.normalize('NFKC');
  const left = plain.replace(UNDRAWABLE, '').replace(/ +/g, ' ').trim();
  const kept = countLetters(left);
  return kept > 0 && (kept >= 3 || 2 * kept > countLetters(plain)) ? left : null;
}
