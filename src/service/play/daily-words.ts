import {
  findDailyWord,
  findLatestDailyWord,
  findWordOfDay,
  insertDailyWord,
  listWordsOfDay,
  listWordsOfRound,
} from '../../storage/queries/daily-words.js';
import type { Game } from '../../storage/queries/games.js';
import { chooseByKey, pick } from '../../words/pick.js';
import type { Action } from '../context.js';
import { refuse, type Refused } from '../refusal.js';

/** `words` less the `unwanted`, or null if that leaves none. */
function without(words: readonly string[], unwanted: readonly { word: string }[]): readonly string[] | null {
  const skip = new Set(unwanted.map(({ word }) => word));
  const rest = words.filter((word) => !skip.has(word));
  return rest.length > 0 ? rest : null;
}

/** Picks a word that no other daily of the server has today or had yesterday, as far as the list allows. */
async function pickUnshared({ tx, server, secret }: Action, deck: string, unused: readonly string[]): Promise<string> {
  const choose = chooseByKey(`${secret}:${server.id}:${deck}:${server.today.day}`);
  const today = { serverId: server.id, day: server.today.day };
  const yesterday = { serverId: server.id, day: today.day - 1 };
  const word = pick(unused, choose);
  if (unused.length === 1) return word;
  if (!(await findWordOfDay(tx, { ...today, word })) && !(await findWordOfDay(tx, { ...yesterday, word }))) return word;

  const notToday = without(unused, await listWordsOfDay(tx, today)) ?? unused;
  return pick(without(notToday, await listWordsOfDay(tx, yesterday)) ?? notToday, choose);
}

/** Today's word of a deck: drawn and stored at the first call, and not drawn again until the list is used up. */
export async function issueDailyWord(action: Action, deck: string): Promise<string> {
  const { tx, server, lexicon } = action;
  const key = { serverId: server.id, deck };
  const latest = await findLatestDailyWord(tx, key);
  if (latest?.day === server.today.day) return latest.word;

  let unused = lexicon.answers(lexicon.defaultLength);
  let round = latest?.round ?? 0;
  if (latest) {
    const rest = without(unused, await listWordsOfRound(tx, { ...key, round }));
    if (!rest) round += 1;
    unused = rest ?? without(unused, [latest]) ?? unused;
  }

  const word = await pickUnshared(action, deck, unused);
  await insertDailyWord(tx, { ...key, day: server.today.day, round, word });
  return word;
}

/** For a channel with no open daily: if it has had today's word, that game is over. */
export async function refuseIfDailyIsOver({ tx, caller, server }: Action, running?: Game): Promise<Refused | null> {
  if (!(await findDailyWord(tx, { serverId: server.id, deck: caller.channelId, day: server.today.day }))) return null;
  return refuse({ code: 'daily-over', nextAt: server.today.endsAt, running: running?.kind ?? null });
}
