import { bundled } from '../bundled.js';
import { readLines } from '../text-file.js';

const LOOKALIKES: Record<string, string> = {
  ...{ 0: 'o', 1: 'i', 3: 'e', 4: 'a', 5: 's', 7: 't', '@': 'a', $: 's', '!': 'i', ı: 'i' },
  // Cyrillic and Greek letters that draw like Latin ones.
  ...{ а: 'a', е: 'e', і: 'i', к: 'k', о: 'o', р: 'p', с: 'c', у: 'y', х: 'x', α: 'a', ι: 'i', ο: 'o' },
};

/** The one everyday word that holds a slur's stem. */
const INNOCENT = /^snigger(s|ed|ing)?$/;

/** Names and sayings in which a slur's spelling is another word. */
const INNOCENT_PHRASES = new RegExp(
  [
    'maine coons?',
    'coon hounds?',
    'homo (?:sapiens|erectus|habilis|neanderthalensis|naledi|floresiensis|ludens|economicus)',
    'ecce homo',
    'spick? (?:and|&|n) span',
    "chinks? (?:in (?:the|\\p{L}+(?:['’]s)?) (?:armou?r|wall|curtains?|door)|of light)",
    "(?:van|offa['’]?s) dyke",
    '(?:flame|fire) retard(?:ed|s)?',
    'spastic (?:colon|paralysis)',
  ]
    .map((phrase) => String.raw`(?<!\p{L})${phrase.replaceAll(' ', '[\\s-]+')}(?!\p{L})`)
    .join('|'),
  'giu',
);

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
    .replace(INNOCENT_PHRASES, ' ')
    .normalize('NFKD')
    .replace(/[\p{M}\p{DI}]/gu, '')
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

/** Whether a member's word or sentence holds a word of which `test` is true, however it is disguised. */
export function containsWord(text: string, test: (word: string) => boolean): boolean {
  return readings(text).some(test);
}

/** Whether a word is one that the bot never volunteers: a slur, or a word for abuse or sex. */
export function isBlocked(word: string): boolean {
  blocked ??= new Set(readEntries('data/blocked.txt'));
  return blocked.has(word) || containsSlur(word);
}
