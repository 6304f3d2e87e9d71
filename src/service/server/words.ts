import type { Alphabet } from '../../game/alphabet.js';
import { isAlpha } from '../../game/letters.js';
import type { Words } from '../../game/play.js';
import { isPlayableLength } from '../../game/rules.js';
import { saveChoices, type Server } from '../../storage/queries/servers.js';
import { refuse } from '../../support/outcome.js';
import type { Censor } from '../../words/censor.js';
import { packOf } from '../../words/pack.js';
import { without } from '../../words/sorted-words.js';
import type { Action, ServerContext } from '../context.js';
import type { Refusable } from '../refusal.js';
import { serverLanguage, settingsOf } from './settings.js';

export const WORD_ACTIONS = ['block', 'allow', 'reset'] as const;

/** They are read with every action in the server. */
const MAX_WORDS = 500;

const RULINGS_REMEMBERED = 1000;

interface Rulings {
  json: string;
  allowed: Set<string>;
  blocked: Set<string>;
}

/** By server and language. Parsing hundreds of words would cost more than the rest of a guess. */
const remembered = new Map<string, Rulings>();
const NO_RULINGS: Rulings = { json: '{}', allowed: new Set(), blocked: new Set() };

const entriesOf = ({ words }: Server): [word: string, allowed: boolean][] =>
  Object.entries(JSON.parse(words) as Record<string, boolean>);

function rulingsOf(server: Server, alphabet: Alphabet): Rulings {
  const key = `${server.id} ${alphabet.language}`;
  const known = server.words === NO_RULINGS.json ? NO_RULINGS : remembered.get(key);
  if (known?.json === server.words) return known;
  const rulings: Rulings = { json: server.words, allowed: new Set(), blocked: new Set() };
  for (const [word, allowed] of entriesOf(server)) rulings[allowed ? 'allowed' : 'blocked'].add(alphabet.key(word));
  if (remembered.size >= RULINGS_REMEMBERED) remembered.clear();
  remembered.set(key, rulings);
  return rulings;
}

/** A language as a server plays it: with its filter, and the words that it has blocked or allowed. */
export function wordsOf(context: ServerContext, language: string): Words {
  const { lexicons, server } = context;
  const lexicon = lexicons.of(language);
  const { alphabet, censor } = lexicon;
  const { allowed, blocked } = rulingsOf(server, alphabet);

  /** Another language's game is no way to say what the server's own forbids, but its real words are innocent. */
  function offends(text: string, test: (by: Censor) => boolean): boolean {
    const spoken = serverLanguage(context);
    return test(censor) || (spoken !== language && test(packOf(spoken).censor) && !lexicon.has(text));
  }

  return {
    alphabet,
    answers(length) {
      const all = lexicon.answers(length);
      return without(all, [...blocked]) ?? all;
    },
    // A game can outlast the host's list of its language.
    has: (word) => allowed.has(word) || lexicon.isEmpty || lexicon.has(word),
    spellingOf: (typed) => lexicon.spellingOf(typed),
    answerOf: (word) => lexicon.answerOf(word),
    objectionTo(text) {
      if (offends(text, (by) => by.containsSlur(text))) return 'slur';
      if (blocked.has(text) || (blocked.size > 0 && censor.containsWord(text, (word) => blocked.has(word))))
        return 'word-blocked';
      const isObscene = (by: Censor): boolean =>
        by.containsWord(text, (word) => !allowed.has(word) && by.isBlocked(word));
      return settingsOf(server).filter && offends(text, isObscene) ? 'obscene' : null;
    },
  };
}

export function ruleOnWord(
  action: Action,
  typed: string,
  ruling: (typeof WORD_ACTIONS)[number],
): Refusable<{ word: string }> {
  const { tx, server } = action;
  const { alphabet, censor } = packOf(serverLanguage(action));
  const word = alphabet.spell(typed);
  if (!isAlpha(word) || !isPlayableLength(alphabet.lengthOf(word))) return refuse({ code: 'bad-word' });
  if (censor.containsSlur(word)) return refuse({ code: 'slur-stays' });

  const others = entriesOf(server).filter(([other]) => alphabet.key(other) !== alphabet.key(word));
  if (ruling !== 'reset' && others.length >= MAX_WORDS) return refuse({ code: 'too-many-words', limit: MAX_WORDS });
  const words = JSON.stringify(
    Object.fromEntries(ruling === 'reset' ? others : [...others, [word, ruling === 'allow']]),
  );
  action.server = { ...server, words };
  saveChoices(tx, action.server);
  return { word };
}
