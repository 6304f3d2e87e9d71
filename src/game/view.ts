import type { Alphabet } from './alphabet.js';
import { markLetters, ruledOut, type Mark } from './feedback.js';
import { guessLimit, isAuthor, newGame, scoreOf, turnOf, type Game } from './game.js';
import { isPrivate, isRaced } from './kinds.js';
import { lettersOf } from './letters.js';
import { RULES } from './rules.js';

export const STYLES = ['brackets', 'tiles', 'contrast', 'letters', 'image', 'spoken'] as const;
export type Style = (typeof STYLES)[number];

/** Whether recaps, ranks, races' results and stats come as pictures. */
export function isPictured(style: Style): boolean {
  return style === 'image' || style === 'letters';
}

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

type Plain =
  'id' | 'kind' | 'rules' | 'dictionary' | 'clue' | 'starterId' | 'status' | 'day' | 'expiresAt' | 'shared' | 'sealed';

/** One hidden word, and how the game's guesses have fared against it. */
export interface Board {
  /** They stop at the guess that found the word. */
  rows: Row[];
  isFound: boolean;
  ruledOut: string[];
  /** In its real spelling. Null while it is a secret from this viewer. */
  word: string | null;
}

/** All of a game that one viewer may know. */
export interface GameView extends Pick<Game, Plain> {
  alphabet: Alphabet;
  length: number;
  guessLimit: number;
  over: boolean;
  score: number | null;
  /** Each guess goes to every board whose word is not yet found. */
  guesses: Omit<Row, 'marks'>[];
  boards: [Board, ...Board[]];
}

/**
 * The spoiler rule. A private game's letters are its starter's alone, even when it is over, since others may still be
 * playing the same word; a racer's are everyone's once the race is over. Whoever may see the letters gets the word at
 * the end, unless it was cancelled or its race is still on, and its author at any time.
 */
export function viewOf(game: Game, viewer: Viewer, alphabet: Alphabet): GameView {
  const { id, kind, rules, dictionary, clue, starterId, status, day, expiresAt, shared, sealed } = game;
  const over = game.endedAt !== null;
  const seesLetters = !isPrivate(game) || (isRaced(game) && !sealed) || (viewer !== EVERYONE && viewer === starterId);
  const seesWord = (seesLetters && over && status !== 'cancelled' && !sealed) || isAuthor(game, viewer);
  const shown = (word: string): string | null => (seesLetters ? alphabet.tiles(word) : null);

  function boardOf(answer: string): Board {
    const hidden = alphabet.key(answer);
    const letters = lettersOf(hidden);
    const turn = turnOf(game, answer);
    const keys: string[] = [];
    const rows: Row[] = [];
    for (const { word, memberId } of turn === null ? game.guesses : game.guesses.slice(0, turn)) {
      const key = alphabet.key(word);
      keys.push(key);
      rows.push({ word: shown(word), marks: markLetters(lettersOf(key), letters, RULES[rules].rule), memberId });
    }
    return {
      rows,
      isFound: turn !== null,
      ruledOut: seesLetters ? alphabet.sort(ruledOut(keys, hidden)) : [],
      word: seesWord ? answer : null,
    };
  }

  const guesses = game.guesses.map(({ word, memberId }) => ({ word: shown(word), memberId }));
  const [first, ...others] = game.words;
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
    sealed,
    alphabet,
    length: alphabet.lengthOf(first),
    guessLimit: guessLimit(game),
    over,
    score: scoreOf(game),
    guesses,
    boards: [boardOf(first), ...others.map(boardOf)],
  };
}

/** A made-up game that is still running, for showing how boards look. */
export function exampleView(word: string, words: readonly string[], alphabet: Alphabet): GameView {
  const guesses = words.map((guess) => ({ word: guess, memberId: '', guessedAt: 0 }));
  const nowhere = { id: '', serverId: '', place: '', starterId: '', openedAt: 0 };
  return viewOf(
    newGame({ kind: 'private-practice', language: alphabet.language, words: [word], guesses, ...nowhere }),
    '',
    alphabet,
  );
}
