import { WORD_FIELD, type Listing } from './entries.js';

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

function textOf(item: unknown): string {
  const word: unknown = Array.isArray(item)
    ? item.find((each) => typeof each === 'string')
    : isObject(item)
      ? Object.entries(item).find(([key]) => WORD_FIELD.test(key))?.[1]
      : item;
  if (typeof word === 'string') return word;
  // As text, null, true and false would pass for words.
  return item === null || typeof item === 'boolean' ? '' : JSON.stringify(item);
}

function toListing(items: readonly unknown[], note?: string): Listing {
  return { unit: 'entry', entries: items.map((item, index) => ({ text: textOf(item), position: index + 1 })), note };
}

/** An array of words or of records, an object of such arrays, or one whose keys are the words. Null if it is not JSON. */
export function readJson(lines: readonly string[]): Listing | null {
  if (!/^\s*[[{]/.test(lines.find((line) => line.trim() !== '') ?? '')) return null;
  let parsed: object;
  try {
    parsed = JSON.parse(lines.join('\n')) as object;
  } catch {
    // An array with a trailing comma or single quotes still reads as plain text, which reports what it cannot use.
    return null;
  }
  if (Array.isArray(parsed)) return toListing(parsed);

  const lists = Object.entries(parsed).filter((entry): entry is [string, unknown[]] => Array.isArray(entry[1]));
  if (lists.length === 0) return toListing(Object.keys(parsed));
  const names = lists.map(([name]) => JSON.stringify(name)).slice(0, 5);
  const note = lists.length > 1 ? `it has several lists (${names.join(', ')}), and all were read` : undefined;
  const all = lists.flatMap(([, items]) => items);
  return toListing(all, note);
}
