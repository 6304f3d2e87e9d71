import type { Alphabet } from './alphabet.js';
import { ruledOut, scoreGuess, type Mark } from './feedback.js';
import { isAuthor, type Game } from './game.js';
import { isPrivate, isRaced, isSealed } from './kinds.js';
import { RULES } from './rules.js';

export const STYLES = ['brackets', 'tiles', 'contrast', 'image', 'spoken'] as const;
export type Style = (typeof STYLES)[number];

/** The viewer of a public message. */
export const EVERYONE = null;
/** A member's ID, for a message that only they see. */
export type Viewer = string | typeof EVERYONE;

export interface Row {
  /** With one letter a tile. Null for a viewer who may see only the marks. */
  word: string | null;
  marks: Mark[];
  memberId: string | null;
}

type Plain = 'id' | 'kind' | 'rules' | 'dictionary' | 'clue' | 'starterId' | 'status' | 'day' | 'expiresAt' | 'shared';

/** All of a game that one viewer may know. */
export interface GameView extends Pick<Game, Plain> {
  alphabet: Alphabet;
  length: number;
  over: boolean;
  rows: Row[];
  ruledOut: string[];
  /** In its real spelling. Null while it is a secret from this viewer. */
  word: string | null;
}

/**
 * The spoiler rule. A private game's letters are its starter's alone, even when it is over, since others may still be
 * playing the same word; a racer's are everyone's once the race is over. Whoever may see the letters gets the word at
 * the end, unless it was cancelled or its race is still on, and its author at any time.
 */
export function viewOf(game: Game, viewer: Viewer, alphabet: Alphabet): GameView {
  const { id, kind, rules, dictionary, clue, starterId, status, day, expiresAt, shared } = game;
  const over = game.endedAt !== null;
  const seesLetters = !isPrivate(game) || (isRaced(game) && shared) || (viewer !== EVERYONE && viewer === starterId);
  const seesWord = seesLetters && over && status !== 'cancelled' && !isSealed(game);
  const hidden = alphabet.key(game.word);
  const rows = game.guesses.map(({ word, memberId }) => ({
    word: seesLetters ? alphabet.tiles(word) : null,
    marks: scoreGuess(alphabet.key(word), hidden, RULES[rules].rule),
    memberId,
  }));
  const visibleGuesses = rows.flatMap(({ word }) => (word === null ? [] : alphabet.key(word)));
  return {
    id,
    kind,
    rules,
    dictionary,
    clue,
    starterId,
    status,
    day,
    expiresAt,
    shared,
    alphabet,
    length: alphabet.lengthOf(hidden),
    over,
    rows,
    ruledOut: alphabet.sort(ruledOut(visibleGuesses, hidden)),
    word: seesWord || isAuthor(game, viewer) ? game.word : null,
  };
}
