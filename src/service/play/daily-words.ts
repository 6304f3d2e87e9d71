import type { WordPool } from '../../game/adversary.js';
import { rangeOf, type Day } from '../../game/calendar.js';
import type { Game, Hidden } from '../../game/game.js';
import type { GameKind } from '../../game/kinds.js';
import {
  insertDailyWord,
  listLatestDailyWords,
  listWordsDealt,
  listWordsOfRound,
  moveDailyWord,
  type DailyWord,
} from '../../storage/queries/daily-words.js';
import { splitWords } from '../../storage/queries/games.js';
import { chooseByKey, pickDifferent } from '../../words/pick.js';
import { without } from '../../words/sorted-words.js';
import type { Action, ServerContext } from '../context.js';
import { findDailysThread } from '../events/schedules.js';
import type { Refusal } from '../refusal.js';
import { wordsOf } from '../server/words.js';

/** Members' own days can be this far from their server's. */
const DAYS_APART = 2;

type Dealt = Pick<DailyWord, 'day' | 'words'> & { deck: string };

/** A series of daily words, a channel's or a solo one, as it stands for one day. */
export interface Deck {
  name: string;
  day: Day;
  dealt: DailyWord | undefined;
  latest: DailyWord | undefined;
}

export async function openDeck({ tx, server }: ServerContext, name: string, day = server.today.day): Promise<Deck> {
  const words = await listLatestDailyWords(tx, { serverId: server.id, deck: name });
  return { name, day, dealt: words.find((word) => word.day === day), latest: words[0] };
}

/** What any deck has dealt for the days around one, and for those that can still be played. */
async function listNearby({ tx, server }: ServerContext, day: Day): Promise<Dealt[]> {
  const playable = { firstDay: server.today.day - DAYS_APART, lastDay: server.today.day + DAYS_APART };
  const around = { firstDay: day - DAYS_APART, lastDay: day + DAYS_APART };
  const isApart = around.lastDay < playable.firstDay;
  const ranges = isApart ? [around, playable] : [rangeOf([...Object.values(around), ...Object.values(playable)])];
  return (await Promise.all(ranges.map((range) => listWordsDealt(tx, { serverId: server.id, ...range })))).flat();
}

/**
 * A deck's words for its day, which differ. As far as the list allows, they are ones that the deck has not dealt this
 * round, and that no other deck of the server has had lately.
 */
export async function dealWords(context: ServerContext, deck: Deck, language: string, boards = 1): Promise<Hidden> {
  const { name, day, dealt, latest } = deck;
  if (dealt) return splitWords(dealt.words);
  const { tx, server, lexicons, secret } = context;
  const key = { serverId: server.id, deck: name };
  const [used, nearby] = await Promise.all([
    latest ? listWordsOfRound(tx, { round: latest.round, ...key }) : [],
    listNearby(context, day),
  ]);
  const ofDay = nearby.filter((each) => each.day === day);
  const justDealt = ofDay.find((each) => each.deck === name);
  if (justDealt) return splitWords(justDealt.words);

  const words = wordsOf(context, language);
  const keysOf = (earlier: readonly { words: string }[]): string[] =>
    earlier.flatMap((each) => splitWords(each.words).map((word) => words.alphabet.key(word)));
  const answers = words.answers(lexicons.of(language).defaultLength);
  // Null if too few words would be left to fill the boards.
  const less = (pool: WordPool, unwanted: readonly { words: string }[]): WordPool | null => {
    const left = without(pool, keysOf(unwanted));
    return left && left.length >= boards ? left : null;
  };
  const others = nearby.filter((each) => each.deck !== name);
  const since = (first: Day): Dealt[] => others.filter((other) => other.day >= first);
  // A round deals each answer once. When too few are left, a new round begins, which avoids only the deck's latest words.
  const rest = less(answers, used);
  const unused = rest ?? less(answers, latest ? [latest] : []) ?? answers;
  // A short list may not allow avoiding all that the other decks have dealt, so each step asks for less. It avoids their
  // words of all nearby days, then those from the day before on, then those from this day on. After that, the deck repeats
  // a word of its own round rather than share one with another deck on this day. Only as a last resort does it share one.
  const candidates =
    less(unused, others) ?? less(unused, since(day - 1)) ?? less(unused, since(day)) ?? less(answers, ofDay) ?? unused;

  const picked = pickDifferent(candidates, boards, chooseByKey(`${secret}:${server.id}:${name}:${day}`));
  const row = {
    day,
    round: (latest?.round ?? 0) + (rest ? 0 : 1),
    words: picked.map((word) => words.answerOf(word)).join(' '),
    ...key,
  };
  // Members' actions overlap, so another may have dealt meanwhile: for this deck, or these very words for another.
  const isStored = await insertDailyWord(tx, { decks: ofDay.length, ...row });
  return isStored ? splitWords(row.words) : dealWords(context, deck, language, boards);
}

/**
 * Takes a cancelled daily's word out of its deck, so that the deck can deal again for that day. The word is kept in a deck
 * of its own, so that the next deal avoids it.
 */
export function undealDaily({ tx, server }: ServerContext, { id, day }: Game, deck: string): void {
  if (day !== null) moveDailyWord(tx, { serverId: server.id, deck, day, to: `cancelled:${id}` });
}

/** Why a channel whose deck has dealt today's word has no daily to play. `running` is the kind of its other game. */
export async function whyNoDaily(action: Action, running: GameKind | null): Promise<Refusal> {
  const threadId = await findDailysThread(action, action.caller.channelId);
  return threadId === null
    ? { code: 'daily-over', nextAt: action.server.today.endsAt, running }
    : { code: 'daily-in-thread', threadId };
}
