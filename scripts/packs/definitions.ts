import type { Definition } from '../../src/words/pack.js';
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
  const isPlain: boolean = /^[\p{L}\d ,'’/-]+$/u.test(gloss);
  return gloss.length >= SHORTEST && gloss.length <= LONGEST && isPlain && !isCircular;
}

/** Takes each answer's curated definition or its first sense, since a later one is seldom the everyday sense. */
export function define(
  answers: readonly string[],
  entries: readonly Entry[],
  curated: ReadonlyMap<string, Definition>,
): Definition[] {
  const firstSenses: Map<string, Definition> = new Map();
  for (const { headword, glosses } of entries) {
    const word: string = headword.toLowerCase();
    if (glosses[0] !== undefined && !firstSenses.has(word))
      firstSenses.set(word, { headword, gloss: tidy(glosses[0]) });
  }

  const definitions: Definition[] = [];
  const undefinedWords: string[] = [];
  for (const word of answers) {
    const definition: Definition | undefined = curated.get(word) ?? firstSenses.get(word);
    if (definition && isUsable(definition.gloss, word)) definitions.push(definition);
    else undefinedWords.push(word);
  }
  if (undefinedWords.length === 0) return definitions;
  throw new Error(
    `These answers need a definition of ${SHORTEST} to ${LONGEST} plain characters, without the word itself: ` +
      undefinedWords.join(' '),
  );
}
