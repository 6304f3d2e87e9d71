import type { Alphabet } from '../game/alphabet.js';

/** Digits and signs, and Cyrillic and Greek letters, that draw like Latin ones. */
const LOOKALIKES: Record<string, string> = {
  ...{ 0: 'o', 1: 'i', 3: 'e', 4: 'a', 5: 's', 7: 't', '@': 'a', $: 's', '!': 'i', ı: 'i' },
  ...{ а: 'a', е: 'e', і: 'i', к: 'k', о: 'o', р: 'p', с: 'c', у: 'y', х: 'x', α: 'a', ι: 'i', ο: 'o' },
};

/** The one everyday English word that holds a slur's stem. */
const INNOCENT_WORD = /^snigger(s|ed|ing)?$/;

/** English names and sayings in which a slur's spelling is another word. */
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

const withoutAccents = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '');
const closeSpacing = (text: string): string => text.replace(/(?<=(?<!\p{L})\p{L})\P{L}+(?=\p{L}(?!\p{L}))/gu, '');

/** Knows a language's slurs and obscenities, however they are disguised. */
export class Censor {
  readonly #alphabet: Alphabet;
  /** Matches text of only the alphabet's letters, as most guesses are. Such text can hold no disguise. */
  readonly #plainWord: RegExp;
  readonly #slurs: Set<string>;
  readonly #stems: RegExp | null;
  readonly #blocked: Set<string>;

  /** A slur that is written `*stem*` matches inside a word. */
  constructor(alphabet: Alphabet, slurs: readonly string[], blocked: readonly string[]) {
    const stems = slurs.filter((entry) => entry.startsWith('*')).map((entry) => alphabet.key(entry.slice(1, -1)));
    this.#alphabet = alphabet;
    this.#plainWord = new RegExp(`^[${alphabet.letters.join('')}]*$`, 'u');
    this.#slurs = new Set(slurs.map((word) => alphabet.key(word)));
    this.#stems = stems.length > 0 ? new RegExp(stems.join('|')) : null;
    this.#blocked = new Set(blocked.map((word) => alphabet.key(word)));
  }

  /** Whether a member's word or sentence holds a slur, which the bot must not repeat. */
  containsSlur(text: string): boolean {
    const hasStem = (word: string): boolean => !!this.#stems?.test(word) && !INNOCENT_WORD.test(word);
    return this.containsWord(text, (word) => this.#slurs.has(word) || hasStem(word));
  }

  /** Whether a member's word or sentence holds a word whose key passes `test`. */
  containsWord(text: string, test: (word: string) => boolean): boolean {
    return this.#readings(text).some(test);
  }

  /** Whether a key is that of a word which the bot never volunteers: a slur, or a word for abuse or sex. */
  isBlocked(word: string): boolean {
    return this.#blocked.has(word) || this.containsSlur(word);
  }

  /** The ways to read some text as words: as it stands, with look-alikes replaced, and with `s p a c i n g` closed. */
  #readings(text: string): string[] {
    const alphabet = this.#alphabet;
    if (this.#plainWord.test(text)) return [text];
    const spelled = alphabet.spell(text.replace(INNOCENT_PHRASES, ' '));
    // Spacing is also closed before folding, since a lone letter that folds to two would no longer look spaced out.
    const keys = new Set([spelled, closeSpacing(spelled)].map((each) => alphabet.key(each)));
    return [...keys]
      .map((key) => this.#replaceStrangers(key, (character) => alphabet.spell(withoutAccents(character))))
      .flatMap((bare) => [bare, this.#replaceStrangers(bare, (character) => this.#lookalikeOf(character))])
      .flatMap((reading) => [
        ...reading.split(/\P{L}+/u),
        ...reading.split(/\s+/).map((word) => word.replace(/\P{L}/gu, '')),
        ...closeSpacing(reading).split(/\P{L}+/u),
      ]);
  }

  /** Replaces each character that is neither a space nor one of the alphabet's letters. */
  #replaceStrangers(text: string, replace: (character: string) => string): string {
    return text.replace(/\S/gu, (character) =>
      this.#alphabet.letters.includes(character) ? character : replace(character),
    );
  }

  #lookalikeOf(character: string): string {
    const latin = LOOKALIKES[character] ?? character;
    const { letters } = this.#alphabet;
    return letters.includes(latin) ? latin : (letters.find((own) => LOOKALIKES[own] === latin) ?? character);
  }
}
