export interface Part {
  /**
   * `opening` is the document up to the list's `[`, and `item` is one of the list's values. `broken` means that a
   * string has lost a quote, after which nothing can be split.
   */
  kind: 'opening' | 'item' | 'broken';
  text: string;
}

const STRING = String.raw`"[^"\\\n]*(?:\\[^\n][^"\\\n]*)*"`;
/** Matches all the text, whole strings included, up to the next of `stops` or a string that does not close. */
const skipTo = (stops: string): RegExp => new RegExp(`[^"${stops}]*(?:${STRING}[^"${stops}]*)*`, 'y');
const TO_BRACKET = skipTo('[\\]{}');
const TO_BRACKET_OR_COMMA = skipTo('[\\]{},');

/** The depth of a list that is a value of the outermost object. */
const LIST_DEPTH = 2;
/** How far before a `[` its key is looked for. */
const KEY_REACH = 256;

/**
 * Cuts the items of one long list out of a JSON document that comes in pieces, for `JSON.parse` to read and check.
 * Streaming parsers such as stream-json build every token in JavaScript, and take several times as long.
 */
export class JsonSplitter {
  /** The text since the last part. Once the list has closed, it runs from the `]`. */
  pending = '';
  readonly #key: RegExp;
  #list: 'ahead' | 'open' | 'closed' = 'ahead';
  #depth = 0;
  /** How much of `pending` has been scanned. This never ends within a string. */
  #scanned = 0;

  /** @param key - Matches the end of the text before the list's `[`. */
  constructor(key: RegExp) {
    this.#key = key;
  }

  /** Whether the text so far has closed all that it opened. */
  get isComplete(): boolean {
    return this.#depth <= 0;
  }

  /** The parts that end within this piece. */
  split(piece: string): Part[] {
    const text = this.pending + piece;
    const parts: Part[] = [];
    let start = 0;
    let at = this.#scanned;
    for (; ; at++) {
      const isBetweenItems = this.#list === 'open' && this.#depth === LIST_DEPTH;
      const skip = isBetweenItems ? TO_BRACKET_OR_COMMA : TO_BRACKET;
      skip.lastIndex = at;
      skip.test(text);
      at = skip.lastIndex;
      if (at === text.length || text[at] === '"') break;

      if (text[at] === '{' || text[at] === '[') {
        this.#depth += 1;
        if (!this.#opensList(text, at)) continue;
        this.#list = 'open';
        start = at + 1;
        parts.push({ kind: 'opening', text: text.slice(0, start) });
      } else if (text[at] === ',') {
        parts.push({ kind: 'item', text: text.slice(start, at) });
        start = at + 1;
      } else {
        this.#depth -= 1;
        if (!isBetweenItems) continue;
        this.#list = 'closed';
        parts.push({ kind: 'item', text: text.slice(start, at) });
        start = at;
      }
    }
    // A string that is still open may close in the next piece, but JSON allows no line break within it.
    if (text.includes('\n', at)) parts.push({ kind: 'broken', text: '' });
    this.pending = text.slice(start);
    this.#scanned = at - start;
    return parts;
  }

  #opensList(text: string, at: number): boolean {
    if (this.#list !== 'ahead' || this.#depth !== LIST_DEPTH || text[at] !== '[') return false;
    return this.#key.test(text.slice(Math.max(0, at - KEY_REACH), at));
  }
}
