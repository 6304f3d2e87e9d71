import type { Letters } from '../letters.js';
import { importPackage, packageFile } from '../sources.js';
import type { Lexicon } from './lexicon.js';

/** An affix can shorten its entry, as "tengo" does "tener", but none takes a longer entry than this down to five. */
const LONGEST_ENTRY: number = 9;

interface Form {
  readonly word: string;
  readonly flags: {
    readonly isForbiddenWord?: boolean;
    readonly isOnlyAllowedInCompound?: boolean;
    readonly isNeedAffix?: boolean;
  };
}

interface Reader {
  readonly dic: readonly string[];
  readonly aff: { applyRulesToDicEntry(entry: string, maxDepth: number): Form[] };
}

interface ReaderModule {
  readonly HunspellReader: { createFromFiles(affixes: string, entries: string): Promise<Reader> };
}

function standsAlone({ flags }: Form): boolean {
  return !flags.isForbiddenWord && !flags.isOnlyAllowedInCompound && !flags.isNeedAffix;
}

/** Expands a Hunspell dictionary. Capitalised entries are names, and are left out. */
export async function readHunspell(name: string, letters: Letters, longest: number = LONGEST_ENTRY): Promise<Lexicon> {
  const { HunspellReader } = await importPackage<ReaderModule>('hunspell-reader', 'dist/index.js');
  const reader: Reader = await HunspellReader.createFromFiles(
    packageFile(name, 'index.aff'),
    packageFile(name, 'index.dic'),
  );
  const forms: Set<string> = new Set();
  const headwords: Set<string> = new Set();
  for (const entry of reader.dic) {
    const stem: string = entry.replace(/[/\t].*/, '').replaceAll('ĳ', 'ij');
    if (stem.length > longest || !/^\p{Ll}+$/u.test(stem)) continue;
    for (const form of reader.aff.applyRulesToDicEntry(entry, 2)) {
      if (!letters.isPlayable(form.word) || !standsAlone(form)) continue;
      forms.add(form.word);
      if (form.word === stem) headwords.add(stem);
    }
  }
  return { forms: [...forms], headwords: [...headwords] };
}
