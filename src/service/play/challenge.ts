import { isAlpha, normalizeWord, split } from '../../game/letters.js';
import { isPlayableLength } from '../../game/rules.js';
import { refuse } from '../../outcome.js';
import { containsSlur } from '../../words/offensive.js';
import type { Action } from '../context.js';
import type { Refusable, Refusal } from '../refusal.js';
import { settingsOf } from '../server/settings.js';
import { callersBoard, publicBoard } from './boards.js';
import { createGame, openGamesAt } from './games.js';
import type { StartBoard } from './start.js';
import { makeRoom } from './takeover.js';

export const MAX_CLUE_LENGTH = 100;

function vetChallenge(word: string, clue: string): Refusal | null {
  if (!isAlpha(word) || !isPlayableLength(split(word).length)) return { code: 'bad-challenge-word' };
  if (Array.from(clue).length > MAX_CLUE_LENGTH) return { code: 'clue-too-long', limit: MAX_CLUE_LENGTH };
  if (containsSlur(word)) return { code: 'slur' };
  if (containsSlur(clue)) return { code: 'slur-in-clue' };
  return normalizeWord(clue).includes(word) ? { code: 'clue-holds-word' } : null;
}

/** Starts a game on the caller's own word, for the rest of the channel to guess. */
export async function setChallenge(
  action: Action,
  typed: { word: string; clue: string },
): Promise<Refusable<StartBoard>> {
  const word = normalizeWord(typed.word);
  const clue = typed.clue.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  const refusal = vetChallenge(word, clue);
  if (refusal) return refuse(refusal);

  const { caller, server } = action;
  const { running } = await openGamesAt(action, caller.channelId);
  if (running?.kind === 'challenge') return { how: 'shown', ...callersBoard(action, running) };
  const room = makeRoom(action, running);
  if (room.refusal) return room;

  const game = createGame(action, {
    kind: 'challenge',
    rules: 'standard',
    dictionary: settingsOf(server).dictionary ?? false,
    word,
    clue: clue || null,
  });
  return { how: 'started', ...room, ...publicBoard(action, game) };
}
