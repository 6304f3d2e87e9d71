import { isAlpha, normalizeWord, split } from '../../game/letters.js';
import type { Words } from '../../game/play.js';
import { isPlayableLength } from '../../game/rules.js';
import { refuse } from '../../outcome.js';
import { saveChoices } from '../../storage/queries/servers.js';
import { containsSlur, containsWord, isBlocked } from '../../words/offensive.js';
import { without } from '../../words/sorted-words.js';
import type { Action, ServerContext } from '../context.js';
import type { Refusable } from '../refusal.js';
import { settingsOf } from './settings.js';

export const WORD_ACTIONS = ['block', 'allow', 'reset'] as const;

/** They are read with every action in the server. */
const MAX_WORDS = 500;

/** The language as a server plays it: with its filter, and the words that it has blocked or allowed. */
export function wordsOf({ lexicon, server }: ServerContext): Words {
  const ruling = (word: string): boolean | undefined =>
    Object.hasOwn(server.words, word) ? server.words[word] : undefined;
  const blocksAny = Object.values(server.words).includes(false);
  return {
    answers(length) {
      const all = lexicon.answers(length);
      const blocked = Object.keys(server.words).filter((word) => !server.words[word]);
      return without(all, blocked) ?? all;
    },
    has: (word) => ruling(word) === true || lexicon.has(word),
    objectionTo(text) {
      if (containsSlur(text)) return 'slur';
      if (blocksAny && (ruling(text) === false || containsWord(text, (word) => ruling(word) === false)))
        return 'word-blocked';
      return settingsOf(server).filter && containsWord(text, (word) => !ruling(word) && isBlocked(word))
        ? 'obscene'
        : null;
    },
  };
}

export function ruleOnWord(
  action: Action,
  typed: string,
  ruling: (typeof WORD_ACTIONS)[number],
): Refusable<{ word: string }> {
  const { tx, caller, server } = action;
  if (!caller.canManageServer) return refuse({ code: 'needs-manage-server' });
  const word = normalizeWord(typed);
  if (!isAlpha(word) || !isPlayableLength(split(word).length)) return refuse({ code: 'bad-word' });
  if (containsSlur(word)) return refuse({ code: 'slur-stays' });

  const others = Object.entries(server.words).filter(([other]) => other !== word);
  if (ruling !== 'reset' && others.length >= MAX_WORDS) return refuse({ code: 'too-many-words', limit: MAX_WORDS });
  const words = Object.fromEntries(
    ruling === 'reset' ? others : [...others, [word, ruling === 'allow']],
  ) as typeof server.words;
  action.server = { ...server, words };
  saveChoices(tx, action.server);
  return { word };
}
