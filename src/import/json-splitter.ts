export interface Part {
  /**
   * `opening` is the document up to the list's `[`, and `item` is one of the list's values. `broken` means that a
   * string has lost a quote, after which nothing can be split.
   */
  kind: 'opening' | 'item' | 'broken';
  text: string;
}

const code = (character: string): number => character.charCodeAt(0);
const QUOTE = code('"');
const BACKSLASH = code('\\');
const NEWLINE = code('\n');
const COMMA = code(',');
const OPEN_ARRAY = code('[');
const CLOSE_ARRAY = code(']');
const OPEN_OBJECT = code('{');
const CLOSE_OBJECT = code('}');

/** The depth of a list that is a value of the outermost object. */
const LIST_DEPTH = 2;
/** How far before a `[` its key is looked for. */
const KEY_REACH = 256;

/**
 * Cuts the items of one long list out of a JSON document that comes in pieces, for `JSON.parse` to read and check.
 * A large export takes half the time that it does with a streaming parser, which builds every token in JavaScript.
 */
export class JsonSplitter {
  /** The text since the last part. Once the list has closed, it runs from the `]`. */
  pending = '';
  private list: 'ahead' | 'open' | 'closed' = 'ahead';
  private depth = 0;
  private inString = false;
  private escaped = false;

  /** @param key - Matches the end of the text before the list's `[`. */
  constructor(private readonly key: RegExp) {}

  /** Whether the text so far has closed all that it opened. */
  get isComplete(): boolean {
    return this.depth <= 0;
  }

  /** The parts that end within this piece. */
  split(piece: string): Part[] {
    const parts: Part[] = [];
    let start = 0;
    const cut = (kind: Part['kind'], end: number, next: number): void => {
      parts.push({ kind, text: this.pending + piece.slice(start, end) });
      this.pending = '';
      start = next;
    };

    for (let at = 0; at < piece.length; at++) {
      const character = piece.charCodeAt(at);
      if (this.inString) {
        if (character === NEWLINE) return [...parts, { kind: 'broken', text: '' }];
        this.inString = this.escaped || character !== QUOTE;
        this.escaped = !this.escaped && character === BACKSLASH;
      } else if (character === QUOTE) {
        this.inString = true;
      } else if (character === COMMA) {
        if (this.isBetweenItems()) cut('item', at, at + 1);
      } else if (character === OPEN_OBJECT || character === OPEN_ARRAY) {
        this.depth += 1;
        if (character === OPEN_ARRAY && this.opensList(piece, at)) {
          this.list = 'open';
          cut('opening', at + 1, at + 1);
        }
      } else if (character === CLOSE_OBJECT || character === CLOSE_ARRAY) {
        if (this.isBetweenItems()) {
          this.list = 'closed';
          cut('item', at, at);
        }
        this.depth -= 1;
      }
    }
    this.pending += piece.slice(start);
    return parts;
  }

  private isBetweenItems(): boolean {
    return this.list === 'open' && this.depth === LIST_DEPTH;
  }

  private opensList(piece: string, at: number): boolean {
    if (this.list !== 'ahead' || this.depth !== LIST_DEPTH) return false;
    const carried = at < KEY_REACH ? this.pending.slice(-KEY_REACH) : '';
    return this.key.test(carried + piece.slice(Math.max(0, at - KEY_REACH), at));
  }
}
