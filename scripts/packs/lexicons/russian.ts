import { dirname } from 'node:path';
import { promisify } from 'node:util';
import { readRanks } from '../frequencies.js';
import type { Letters } from '../letters.js';
import { importPackage, packageFile } from '../sources.js';
import { readHunspell } from './hunspell.js';
import type { Lexicon } from './lexicon.js';

/** OpenCorpora's marks for names, abbreviations and misspellings. */
const NOT_A_WORD: readonly string[] = 'Name Surn Patr Geox Orgn Trad Abbr Erro Dist'.split(' ');

interface Parse {
  readonly word: string;
  readonly tag: Readonly<Record<string, unknown>>;
  normalize(): { readonly word: string };
}

interface Morph {
  (word: string, options: { parsers: string[]; stutter: number; typos: number }): Parse[];
  init(folder: string, done: (error: Error | null) => void): void;
}

function isBaseNoun(parse: Parse): boolean {
  return parse.tag.NOUN === true && parse.normalize().word === parse.word;
}

/** Only nouns count as headwords, as is the custom in Russian word games. */
export async function readRussian(letters: Letters, downloads: string): Promise<Lexicon> {
  const morph: Morph = (await importPackage<{ default: { Morph: Morph } }>('az', 'dist/az.js')).default.Morph;
  await promisify(morph.init)(dirname(packageFile('az', 'dicts/meta.json')));
  const parse = (word: string): Parse[] =>
    morph(word, { parsers: ['Dictionary'], stutter: 0, typos: 0 }).filter(
      ({ tag }: Parse): boolean => !NOT_A_WORD.some((mark: string): boolean => tag[mark] === true),
    );

  const spelt: readonly string[] = (await readHunspell('dictionary-ru', letters)).forms;
  const spoken: string[] = [...readRanks('ru', downloads).keys()].filter(letters.isPlayable);
  // A parse restores the ё that most writers leave out.
  const parses: Parse[] = [...new Set([...spelt, ...spoken])].flatMap(parse);
  const spelling = ({ word }: Parse): string => word;
  const parsed: Set<string> = new Set(parses.map(spelling).map(letters.key));
  const unparsed: string[] = spelt.filter((word: string): boolean => !parsed.has(letters.key(word)));
  return { forms: [...unparsed, ...parses.map(spelling)], headwords: parses.filter(isBaseNoun).map(spelling) };
}
