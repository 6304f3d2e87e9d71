export type Suffix = 's' | 'ed' | 'ing' | 'er' | 'est';

/** Spells a regular inflection. Doubling depends on stress, so a word that might double gets both spellings. */
export function inflect(word: string, suffix: Suffix): string[] {
  if (suffix !== 'ing' && /[^aeiou]y$/.test(word)) return [`${word.slice(0, -1)}i${suffix === 's' ? 'es' : suffix}`];
  if (suffix === 's') {
    if (/(?:s|x|z|sh)$/.test(word)) return [`${word}es`];
    return /(?:o|ch)$/.test(word) ? [`${word}s`, `${word}es`] : [`${word}s`];
  }
  if (word.endsWith('e')) return [word.slice(0, -1) + suffix];
  const doubled: string = word + word.slice(-1) + suffix;
  if (/^[^aeiou]*[aeiou][^aeiouwxy]$/.test(word)) return [doubled];
  return /[aeiou][^aeiouwxy]$/.test(word) ? [word + suffix, doubled] : [word + suffix];
}

export function inflectAll(words: Iterable<string>, suffixes: readonly Suffix[]): Set<string> {
  return new Set(
    [...words].flatMap((word: string): string[] =>
      suffixes.flatMap((suffix: Suffix): string[] => inflect(word, suffix)),
    ),
  );
}
