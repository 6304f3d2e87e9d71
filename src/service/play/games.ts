import { dodge } from '../../game/adversary.js';
import { GRACE } from '../../game/calendar.js';
import { isWin, scoreGuess } from '../../game/feedback.js';
import { checkGuess, checkShape } from '../../game/guess.js';
import { guessLimit, type Ending } from '../../game/kinds.js';
import { split } from '../../game/letters.js';
import { RULES } from '../../game/rules.js';
import { insertGame, insertGuess, listOpenGames, updateGame, type Game } from '../../storage/queries/games.js';
import { containsSlur } from '../../words/offensive.js';
import type { Action } from '../context.js';
import type { Refusal } from '../refusal.js';

type NewGame = Pick<Game, 'place' | 'kind' | 'rules' | 'dictionary' | 'word'> & Partial<Pick<Game, 'clue'>>;

export function createGame({ tx, now, caller, server }: Action, game: NewGame): Promise<Game> {
  const isDaily = game.kind === 'daily' || game.kind === 'solo';
  return insertGame(tx, {
    id: caller.interactionId,
    serverId: server.id,
    clue: null,
    starterId: caller.memberId,
    status: 'running',
    day: isDaily ? server.today.day : null,
    expiresAt: isDaily ? server.today.endsAt + GRACE : null,
    openedAt: now,
    endedAt: null,
    shared: false,
    ...game,
  });
}

export function endGame({ tx, now }: Action, game: Game, status: Ending): Promise<Game> {
  return updateGame(tx, game, { status, endedAt: now });
}

export function isOutOfTime({ expiresAt }: Pick<Game, 'expiresAt'>, now: number): boolean {
  return expiresAt !== null && expiresAt <= now;
}

/** A place's running game and its daily set aside, after ending any that has run out of time. */
export async function openGamesAt(action: Action, place: string): Promise<{ running?: Game; paused?: Game }> {
  const { tx, now, server } = action;
  const open: { running?: Game; paused?: Game } = {};
  for (const game of await listOpenGames(tx, { serverId: server.id, place })) {
    if (!isOutOfTime(game, now)) open[game.status === 'paused' ? 'paused' : 'running'] = game;
    else action.lapsed.push(await updateGame(tx, game, { status: 'expired', endedAt: game.expiresAt }));
  }
  return open;
}

/** Why a normalized guess cannot be played in a chat game, or null if it can. */
export function vetGuess(
  { lexicon }: Action,
  game: Pick<Game, 'word' | 'rules' | 'dictionary' | 'guesses'>,
  guess: string,
): Refusal | null {
  const guesses = game.guesses.map(({ word }) => word);
  return (
    checkShape(guess, split(game.word).length) ??
    (containsSlur(guess) ? { code: 'slur' } : null) ??
    checkGuess(guess, { word: game.word, rules: game.rules, guesses, dictionary: game.dictionary ? lexicon : null }) ??
    (guesses.includes(guess) ? { code: 'already-guessed' } : null)
  );
}

/** Records a vetted guess, and ends the game if it wins or was the last. */
export async function playGuess(action: Action, before: Game, guess: string): Promise<Game> {
  const { tx, now, caller, lexicon } = action;
  let game = await insertGuess(tx, before, { word: guess, memberId: caller.memberId, guessedAt: now });
  if (game.kind === 'adversarial') {
    const position = { word: game.word, guesses: before.guesses.map(({ word }) => word), rule: RULES[game.rules].rule };
    game = await updateGame(tx, game, { word: dodge(guess, position, lexicon.answers(split(game.word).length)) });
  }
  if (isWin(scoreGuess(guess, game.word))) return endGame(action, game, 'won');
  return game.guesses.length < guessLimit(game.kind) ? game : endGame(action, game, 'lost');
}

/** The members who have guessed in a game, less any who have since deleted their data. */
export function guessersOf(game: Game): string[] {
  return [...new Set(game.guesses.flatMap(({ memberId }) => memberId ?? []))];
}
