import {
  findLatestDailyWord,
  insertDailyWord,
  listOtherDecksWords,
  listWordsOfRound,
  type DailyWord,
} from '../../storage/queries/daily-words.js';
import { chooseByKey, pick } from '../../words/pick.js';
import type { ServerContext } from '../context.js';

/** A series of daily words: a channel's, or the solo one. */
export interface Deck {
  name: string;
  latest: DailyWord | undefined;
  dealtToday: boolean;
}

export async function openDeck({ tx, server }: ServerContext, name: string): Promise<Deck> {
  const latest = await findLatestDailyWord(tx, { serverId: server.id, deck: name });
  return { name, latest, dealtToday: latest?.day === server.today.day };
}

/** `words` less the `unwanted`, or null if that leaves none. */
function without(words: readonly string[], unwanted: readonly { word: string }[]): readonly string[] | null {
  const skip = new Set(unwanted.map(({ word }) => word));
  const rest = skip.size === 0 ? words : words.filter((word) => !skip.has(word));
  return rest.length > 0 ? rest : null;
}

/**
 * A deck's word for today. As far as the list allows, it is one that the deck has not dealt this round, and that no
 * other deck of the server has today or had yesterday.
 *
 * Members who ask at once may each draw it. They draw alike, since nothing here depends on today's row of this deck.
 */
export async function todaysWord(context: ServerContext, { name, latest, dealtToday }: Deck): Promise<string> {
  if (latest && dealtToday) return latest.word;
  const { tx, server, lexicon, secret } = context;
  const { day } = server.today;
  const key = { serverId: server.id, deck: name };
  const [used, others] = await Promise.all([
    latest ? listWordsOfRound(tx, { ...key, round: latest.round, before: day }) : [],
    listOtherDecksWords(tx, { ...key, since: day - 1 }),
  ]);

  const answers = lexicon.answers(lexicon.defaultLength);
  const rest = without(answers, used);
  const unused = rest ?? without(answers, latest ? [latest] : []) ?? answers;
  const othersToday = others.filter((other) => other.day === day);
  const candidates = without(unused, others) ?? without(unused, othersToday) ?? unused;

  const word = pick(candidates, chooseByKey(`${secret}:${server.id}:${name}:${day}`));
  insertDailyWord(tx, { ...key, day, round: (latest?.round ?? 0) + (rest ? 0 : 1), word });
  return word;
}
