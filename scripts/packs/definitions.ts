import type { Entry } from './wikdict.js';

const SHORTEST: number = 12;
const LONGEST: number = 120;

/** Drops usage labels, which lead in brackets or before a colon, whatever follows a semicolon, and a last "etc." */
function tidy(gloss: string): string {
  return gloss
    .replace(/^(?:\([^)]*\)[ ,]*)+/, '')
    .replace(/^[^:]{1,60}: /, '')
    .replace(/ \([^)]*\)/g, '')
    .replace(/;.*/, '')
    .replace(/\s+/g, ' ')
    .replace(/(?:,? (?:enz|itd|itp|usw))?[\s.,]*$/, '')
    .trim()
    .normalize('NFC');
}

function isUsable(gloss: string, word: string): boolean {
  const isCircular: boolean = gloss.toLowerCase().includes(word);
  const isPlain: boolean = /^[\p{L}\d ,'/-]+$/u.test(gloss);
  return gloss.length >= SHORTEST && gloss.length <= LONGEST && isPlain && !isCircular;
}

/** Takes each answer's first sense or nothing, since a later one is seldom the everyday sense. */
export function define(
  answers: readonly string[],
  entries: readonly Entry[],
  curated: ReadonlyMap<string, string>,
): Map<string, string> {
  const firstSenses: Map<string, string> = new Map();
  for (const { headword, glosses } of entries) {
    const word: string = headword.toLowerCase();
    if (glosses[0] !== undefined && !firstSenses.has(word)) firstSenses.set(word, tidy(glosses[0]));
  }

  const definitions: Map<string, string> = new Map();
  for (const word of answers) {
    const gloss: string = curated.get(word) ?? firstSenses.get(word) ?? '';
    if (isUsable(gloss, word)) definitions.set(word, gloss);
    else if (curated.get(word)) throw new Error(`The definition of "${word}" is circular, not plain, or a bad length.`);
  }
  return definitions;
}
