// The `letters` style: a board and its keyboard, written in the application's own emojis.
import type { Alphabet } from '../../game/alphabet.js';
import type { Mark } from '../../game/feedback.js';
import { lettersOf } from '../../game/letters.js';
import type { GameView, Row } from '../../game/view.js';
import type { Translator } from '../../i18n/translator.js';
import { dotted } from '../markup.js';
import type { TileSet } from '../surface.js';
import { keyboardOf } from './keyboard.js';
import { captions } from './rows.js';

/** One emoji. A `key` is a letter that is untried, and `blank` a tile that is still empty. */
export interface Tile {
  name: string;
  look: Mark | 'key' | 'blank';
  capital: string;
}

const SIGNS = { correct: 'C', present: 'P', absent: 'A', key: 'K' };
const BLANK: Tile = { name: 'wB__', look: 'blank', capital: '' };

/**
 * A name is all that tells the bot's emojis from the host's, and languages share those of the same capital. It is short
 * because it counts towards a message's length. Installed emojis are never redrawn, so a new look needs new names.
 */
function nameOf(look: keyof typeof SIGNS, capital: string): string {
  const letter = /^[A-Z]$/.test(capital)
    ? `_${capital}`
    : Array.from(capital, (each) => each.codePointAt(0)?.toString(36)).join('_');
  return `w${SIGNS[look]}${letter}`;
}

/** Every emoji that a language needs. */
export function tilesFor(alphabet: Alphabet): Tile[] {
  const capitals = alphabet.letters.map((letter) => alphabet.capital(letter));
  const looks = Object.keys(SIGNS) as (keyof typeof SIGNS)[];
  return [
    BLANK,
    ...capitals.flatMap((capital) => looks.map((look) => ({ name: nameOf(look, capital), look, capital }))),
  ];
}

function emojiOf(tiles: TileSet, alphabet: Alphabet, letter: string, mark?: Mark): string | undefined {
  return tiles.get(nameOf(mark ?? 'key', alphabet.capital(letter)));
}

/** Null if it has a letter that the set lacks. An accent is left out, since it makes no difference to the game. */
export function letterRow(tiles: TileSet, alphabet: Alphabet, { word, marks }: Row): string | null {
  const emojis = lettersOf(alphabet.key(word ?? '')).map((letter, at) => emojiOf(tiles, alphabet, letter, marks[at]));
  return word === null || emojis.includes(undefined) ? null : emojis.join('');
}

export function blankRow(tiles: TileSet, length: number): string {
  return (tiles.get(BLANK.name) ?? '').repeat(length);
}

export function letterKeyboard(tiles: TileSet, game: GameView): string[] {
  return keyboardOf(game).map((keys) =>
    keys.map(({ letter, marks: [mark] }) => emojiOf(tiles, game.alphabet, letter, mark)).join(''),
  );
}

export function letteredLegend(t: Translator, tiles: TileSet, alphabet: Alphabet): string {
  const [letter = ''] = alphabet.letters;
  return dotted(...captions(t).map(([mark, caption]) => `${emojiOf(tiles, alphabet, letter, mark) ?? ''} ${caption}`));
}

export function countEmojis(text: string): number {
  return text.match(/<:\w+:\d+>/g)?.length ?? 0;
}
