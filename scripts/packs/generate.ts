import { writeFileSync } from 'node:fs';
import { readCurated, readDefinitions, type Curated } from './curated.js';
import { readFirstNames, readRanks } from './frequencies.js';
import { LANGUAGES, packFile, readLetters, type Language, type Letters } from './letters.js';
import { LEXICONS } from './lexicons/index.js';
import { readNotices } from './notices.js';
import { selectLists, type Lists } from './select.js';

function isLanguage(tag: string): tag is Language {
  return (LANGUAGES as readonly string[]).includes(tag);
}

function writeLines(language: Language, name: string, lines: readonly string[]): void {
  writeFileSync(packFile(language, name), `${lines.join('\n')}\n`);
  process.stdout.write(`data/${language}/${name}: ${lines.length} lines\n`);
}

function writeSorted(language: Language, name: string, entries: Iterable<string>): void {
  // The default sort compares code units, so the order is the same in every locale.
  writeLines(language, name, [...entries].sort());
}

async function generate(language: Language, downloads: string): Promise<void> {
  const letters: Letters = readLetters(language);
  const curated: Curated = readCurated(language);
  const { answers, dictionary, familiar }: Lists = selectLists({
    letters,
    curated,
    lexicon: await LEXICONS[language](letters, downloads),
    ranks: readRanks(language, downloads),
    englishRanks: readRanks('en', downloads),
    firstNames: new Set([...readFirstNames(language), ...readFirstNames('en')]),
  });

  writeSorted(language, 'answers.txt', answers);
  writeLines(language, 'dictionary.txt', dictionary);
  writeSorted(language, 'familiar.txt', familiar);
  writeSorted(language, 'slurs.txt', curated.slurs);
  writeSorted(language, 'blocked.txt', new Set([...curated.blocked, ...curated.slurs]));
  writeFileSync(packFile(language, 'NOTICES.txt'), readNotices(language));
  writeLines(language, 'definitions.tsv', readDefinitions(language, [...answers].sort()));
}

const [downloads, ...tags]: string[] = process.argv.slice(2);
if (downloads === undefined || !tags.every(isLanguage)) {
  process.stderr.write(`Usage: tsx scripts/packs/generate.ts <downloads folder> [${LANGUAGES.join(' | ')}]...\n`);
  process.exitCode = 2;
} else {
  for (const language of tags.length > 0 ? tags : LANGUAGES) await generate(language, downloads);
}
