import { newGame, privatePlace } from '../../game/game.js';
import { isAlpha, normalizeWord, split } from '../../game/letters.js';
import { play } from '../../game/play.js';
import { isPlayableLength, MAX_GUESSES } from '../../game/rules.js';
import { viewOf, type GameView } from '../../game/view.js';
import { refuse } from '../../outcome.js';
import type { Action } from '../context.js';
import type { Refusable } from '../refusal.js';

/** A game played anywhere, from its guesses with the answer last. After six misses, that is a seventh word. */
export function replayWords(
  { now, caller, lexicon }: Action,
  typed: string,
): Refusable<{ game: GameView; word: string }> {
  const words = typed.split(/[\s,;|/>→]+/).flatMap((text) => normalizeWord(text) || []);
  const word = words.at(-1) ?? '';
  const { length } = split(word);
  const fits = (text: string): boolean => isAlpha(text) && split(text).length === length;
  if (words.length > MAX_GUESSES + 1 || !isPlayableLength(length) || !words.every(fits))
    return refuse({ code: 'bad-replay' });
  if (new Set(words).size < words.length) return refuse({ code: 'replay-repeats' });
  if (lexicon.objectionTo(word)) return refuse({ code: 'slur' });

  const { interactionId: id, serverId, memberId } = caller;
  let game = newGame({
    id,
    serverId,
    place: privatePlace(memberId, 'solo'),
    starterId: memberId,
    kind: 'solo',
    word,
    openedAt: now,
  });
  for (const guess of words.slice(0, MAX_GUESSES)) {
    const played = play(game, { word: guess, memberId, guessedAt: now }, lexicon);
    if (played.refusal) return played;
    game = played.game;
  }
  return { game: viewOf(game, memberId), word };
}
