import { existsSync, readFileSync } from 'node:fs';
import type { Language } from './letters.js';
import { splitLines } from './sources.js';

type List = 'blocked' | 'excluded' | 'included' | 'obscure' | 'slurs' | 'supplement';

export type Curated = Readonly<Record<List, ReadonlySet<string>>>;

/** A missing file is an empty one. */
function readLines(language: Language, name: string): string[] {
  const file: URL = new URL(`curated/${language}/${name}`, import.meta.url);
  const text: string = existsSync(file) ? readFileSync(file, 'utf8').normalize('NFC') : '';
  return splitLines(text).filter((line: string): boolean => !line.startsWith('#'));
}

/** Spells out endings: "gat(o|a)(|s)" gives gato, gatos, gata and gatas. */
function expand(entry: string): string[] {
  const group: RegExpExecArray | null = /\(([^()]*)\)/.exec(entry);
  if (group === null) return [entry];
  return (group[1] ?? '').split('|').flatMap((ending: string): string[] => expand(entry.replace(group[0], ending)));
}

/** Reads words separated by any white space, so that a long list stays short enough to review. */
function readWords(language: Language, list: List): Set<string> {
  const words: string[] = readLines(language, `${list}.txt`)
    .flatMap((line: string): string[] => line.split(/\s+/))
    .flatMap(expand);
  const malformed: string | undefined = words.find((word: string): boolean => !/^[\p{Ll}']+$/u.test(word));
  if (malformed !== undefined)
    throw new Error(`curated/${language}/${list}.txt: "${malformed}" is no lower-case word.`);
  return new Set(words);
}

export function readCurated(language: Language): Curated {
  return {
    blocked: readWords(language, 'blocked'),
    excluded: readWords(language, 'excluded'),
    included: readWords(language, 'included'),
    obscure: readWords(language, 'obscure'),
    slurs: readWords(language, 'slurs'),
    supplement: readWords(language, 'supplement'),
  };
}

const GLOSS: RegExp = /^[\p{L}\d ,'’/-]{12,120}$/u;

/** The line of `definitions.tsv` for each answer. Its word is as it is printed, so a German noun has its capital. */
export function readDefinitions(language: Language, answers: readonly string[]): string[] {
  const lines: Map<string, string> = new Map();
  for (const line of readLines(language, 'definitions.tsv')) {
    const [headword = '', gloss = ''] = line.split('\t');
    const word: string = headword.toLocaleLowerCase(language);
    if (lines.has(word)) throw new Error(`curated/${language}/definitions.tsv has "${word}" twice. Keep one.`);
    if (GLOSS.test(gloss) && !gloss.toLowerCase().includes(word)) lines.set(word, line);
  }
  const lacking: string = answers.filter((word: string): boolean => !lines.has(word)).join(' ');
  if (lacking)
    throw new Error(`These need a definition of 12 to 120 plain characters, without the word itself: ${lacking}`);
  return answers.flatMap((word: string): string | [] => lines.get(word) ?? []);
}
