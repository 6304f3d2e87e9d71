import { readFileSync } from 'node:fs';

function readLines(file: URL): string[] {
  return readFileSync(file, 'utf8')
    .split('\n')
    .map((line: string): string => line.trim())
    .filter((line: string): boolean => line !== '' && !line.startsWith('#'));
}

/** Reads words separated by any white space, so that a long list stays short enough to review. */
export function readCuratedWords(name: string): Set<string> {
  const lines: string[] = readLines(new URL(`curated/${name}`, import.meta.url));
  return new Set(lines.flatMap((line: string): string[] => line.split(/\s+/)));
}

/** The supplement's words, each with its inflections. */
export function readSupplement(): string[] {
  return [...readCuratedWords('supplement.txt')].flatMap((entry: string): string[] => entry.split('/'));
}

export function readCuratedDefinitions(): Map<string, string> {
  const definitions: Map<string, string> = new Map();
  for (const line of readLines(new URL('curated/definitions.tsv', import.meta.url))) {
    const [word, definition]: (string | undefined)[] = line.split('\t');
    if (!word || !definition) throw new Error(`curated/definitions.tsv: "${line}" needs a word, a tab and a meaning.`);
    if (definitions.has(word)) throw new Error(`curated/definitions.tsv defines "${word}" twice. Keep one.`);
    definitions.set(word, definition);
  }
  return definitions;
}

/** Matches the words of data/en/slurs.txt whole, and its `*stem*` lines anywhere inside a word. */
export function readSlurPattern(): RegExp {
  const entries: string[] = readLines(new URL('../../data/en/slurs.txt', import.meta.url));
  return new RegExp(`^(?:${entries.join('|').replaceAll('*', '.*')})$`);
}
