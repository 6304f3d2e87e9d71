import { bundled } from '../bundled.js';
import { readLines } from '../text-file.js';

const LOOKALIKES: Record<string, string> = {
  ...{ 0: 'o', 1: 'i', 3: 'e', 4: 'a', 5: 's', 7: 't', '@': 'a', $: 's', '!': 'i', ı: 'i' },
  // Cyrillic and Greek letters that draw like Latin ones.
  ...{ а: 'a', е: 'e', і: 'i', к: 'k', о: 'o', р: 'p', с: 'c', у: 'y', х: 'x', α: 'a', ι: 'i', ο: 'o' },
};

/** The one everyday word that holds a slur's stem. */
const INNOCENT = /^snigger(s|ed|ing)?$/;

let slurs: { words: Set<string>; stems: RegExp } | undefined;
let blocked: Set<string> | undefined;

function readEntries(path: string): string[] {
  return readLines(bundled(path), 'the bundled list')
    .map((line) => line.replace(/#.*/, '').trim())
    .filter((line) => line !== '');
}

function isSlur(word: string): boolean {
  if (!slurs) {
    const entries = readEntries('data/slurs.txt');
    const stems = entries.filter((entry) => entry.startsWith('*')).map((entry) => entry.slice(1, -1));
    slurs = { words: new Set(entries), stems: new RegExp(stems.join('|')) };
  }
  return slurs.words.has(word) || (slurs.stems.test(word) && !INNOCENT.test(word));
}

/** The ways to read some text as words: as it stands, with look-alikes replaced, and with `s p a c i n g` closed. */
function readings(text: string): string[] {
  if (/^[a-z]*$/.test(text)) return [text];
  const bare = text
    .normalize('NFKD')
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .toLowerCase();
  return [bare, bare.replace(/./gu, (character) => LOOKALIKES[character] ?? character)].flatMap((reading) => [
    ...reading.split(/\P{L}+/u),
    ...reading.split(/\s+/).map((word) => word.replace(/\P{L}/gu, '')),
    ...reading.replace(/(?<=(?<!\p{L})\p{L})\P{L}+(?=\p{L}(?!\p{L}))/gu, '').split(/\P{L}+/u),
  ]);
}

/** Whether a member's word or sentence holds a slur, which the bot must not repeat. */
export function containsSlur(text: string): boolean {
  return readings(text).some(isSlur);
}

/** Whether a word is one that the bot never volunteers: a slur, or a word for abuse or sex. */
export function isBlocked(word: string): boolean {
  blocked ??= new Set(readEntries('data/blocked.txt'));
  return blocked.has(word) || containsSlur(word);
}
