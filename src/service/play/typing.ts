import { asOf } from '../../game/game.js';
import { checkShape } from '../../game/guess.js';
import {
  deleteTypingChannel,
  findTypingChannel,
  insertTypingChannel,
  listTypingChannels,
} from '../../storage/queries/channels.js';
import { refuse, type Outcome } from '../../support/outcome.js';
import type { Action, Context } from '../context.js';
import type { Refusal } from '../refusal.js';
import { wordsOf } from '../server/words.js';
import { guessInChannel, type ShownGuess } from './channel-play.js';

export type TypingRefusal = Refusal | { code: 'flooding' };

export function switchTyping({ tx, server }: Action, channelId: string, on: boolean): void {
  (on ? insertTypingChannel : deleteTypingChannel)(tx, { serverId: server.id, channelId });
}

export async function listTyping({ tx }: Context): Promise<string[]> {
  return (await listTypingChannels(tx, {})).map(({ channelId }) => channelId);
}

/** Plays a message as a guess, or returns null if it is only chat. */
export async function guessByTyping(
  action: Action,
  text: string,
  { flooding }: { flooding: boolean },
): Promise<Outcome<ShownGuess, TypingRefusal> | null> {
  const { tx, now, caller, server, openGames } = action;
  // Chat gets no reply, so a daily that is out of time is left for a command to end, and to announce.
  const game = openGames.find(
    (open) => open.game.place === caller.channelId && asOf(open.game, now).status === 'running',
  )?.game;
  if (!game) return null;
  const words = wordsOf(action, game.language);
  const { alphabet } = words;
  const word = alphabet.key(alphabet.spell(text));
  if (checkShape(word, alphabet.lengthOf(game.words[0]), alphabet)) return null;
  if (!game.words.some((hidden) => alphabet.key(hidden) === word) && !words.has(word)) return null;
  if (!(await findTypingChannel(tx, { serverId: server.id, channelId: caller.channelId }))) return null;
  // Chat is not refused, so the bar can be checked only now that the message has turned out to be a guess.
  if (action.profile.barred) return refuse({ code: 'barred' });
  return flooding ? refuse({ code: 'flooding' }) : guessInChannel(action, text, game.id);
}
