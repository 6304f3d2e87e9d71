import { split } from '../../game/letters.js';
import type { Words } from '../../game/play.js';
import { isPlayableLength } from '../../game/rules.js';
import { oneLine } from '../../support/one-line.js';
import { refuse } from '../../support/outcome.js';
import type { Action } from '../context.js';
import type { Refusable, Refusal } from '../refusal.js';
import { serverLanguage, settingsOf } from '../server/settings.js';
import { wordsOf } from '../server/words.js';
import { createGame, openGamesAt } from './games.js';
import { showToAll, showToCaller } from './showing.js';
import { makeRoom, type ShownStart } from './start.js';

export const MAX_CLUE_LENGTH = 100;

function vetChallenge(words: Words, word: string, clue: string): Refusal | null {
  const { alphabet } = words;
  if (!alphabet.admits(word) || !isPlayableLength(alphabet.lengthOf(word))) return { code: 'bad-challenge-word' };
  if (Array.from(clue).length > MAX_CLUE_LENGTH) return { code: 'clue-too-long', limit: MAX_CLUE_LENGTH };
  const inWord = words.objectionTo(word);
  const inClue = words.objectionTo(clue);
  if (inWord) return { code: inWord };
  if (inClue) return { code: inClue === 'slur' ? 'slur-in-clue' : 'obscene-clue' };
  return alphabet.key(alphabet.spell(clue)).includes(word) ? { code: 'clue-holds-word' } : null;
}

/** An author who typed accents meant those. What takes no tile, such as an apostrophe, stays only in a real word. */
function spellingMeant(words: Words, typed: string): string {
  const { alphabet } = words;
  const known = words.spellingOf(typed);
  if (known === typed || alphabet.key(typed) === typed) return known ?? typed;
  return split(typed)
    .filter((letter) => alphabet.lengthOf(letter) > 0)
    .join('');
}

/** Starts a game on the caller's own word, for the rest of the channel to guess. */
export async function setChallenge(
  action: Action,
  typed: { word: string; clue: string },
): Promise<Refusable<ShownStart>> {
  const language = serverLanguage(action);
  const words = wordsOf(action, language);
  const spelled = words.alphabet.spell(typed.word);
  const key = words.alphabet.key(spelled);
  const clue = oneLine(typed.clue);
  const refusal = vetChallenge(words, key, clue);
  if (refusal) return refuse(refusal);

  const { caller, server } = action;
  const { running } = await openGamesAt(action, caller.channelId);
  if (running?.kind === 'challenge') return { how: 'shown', ...showToCaller(action, running) };
  const room = makeRoom(action, running);
  if (room.refusal) return room;

  const game = createGame(action, {
    kind: 'challenge',
    rules: 'standard',
    language,
    // "Real words only" would not be true of a word that the dictionary lacks.
    dictionary: settingsOf(server).dictionary === true && words.has(key),
    words: [spellingMeant(words, spelled)],
    clue: clue || null,
  });
  return { how: 'started', ...room, ...showToAll(action, game) };
}
