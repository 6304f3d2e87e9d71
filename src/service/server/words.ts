import { isAlpha } from '../../game/letters.js';
import type { Words } from '../../game/play.js';
import { isPlayableLength } from '../../game/rules.js';
import { refuse } from '../../outcome.js';
import { saveChoices } from '../../storage/queries/servers.js';
import type { Censor } from '../../words/censor.js';
import { packOf } from '../../words/pack.js';
import { without } from '../../words/sorted-words.js';
import type { Action, ServerContext } from '../context.js';
import type { Refusable } from '../refusal.js';
import { serverLanguage, settingsOf } from './settings.js';

export const WORD_ACTIONS = ['block', 'allow', 'reset'] as const;

/** They are read with every action in the server. */
const MAX_WORDS = 500;

/** A language as a server plays it: with its filter, and the words that it has blocked or allowed. */
export function wordsOf(context: ServerContext, language: string): Words {
  const { lexicons, server } = context;
  const lexicon = lexicons.of(language);
  const { alphabet, censor } = lexicon;
  const rulings = new Map(Object.entries(server.words).map(([word, allowed]) => [alphabet.key(word), allowed]));
  const blocked = [...rulings].flatMap(([word, allowed]) => (allowed ? [] : word));

  /** Another language's game is no way to say what the server's own forbids, but its real words are innocent. */
  function offends(text: string, test: (by: Censor) => boolean): boolean {
    const spoken = serverLanguage(context);
    return test(censor) || (spoken !== language && test(packOf(spoken).censor) && !lexicon.has(text));
  }

  return {
    alphabet,
    answers(length) {
      const all = lexicon.answers(length);
      return without(all, blocked) ?? all;
    },
    // A game can outlast the host's list of its language.
    has: (word) => rulings.get(word) === true || lexicon.isEmpty || lexicon.has(word),
    spellingOf: (word) => lexicon.spellingOf(word),
    objectionTo(text) {
      if (offends(text, (by) => by.containsSlur(text))) return 'slur';
      if (blocked.includes(text) || (blocked.length > 0 && censor.containsWord(text, (word) => blocked.includes(word))))
        return 'word-blocked';
      const isObscene = (by: Censor): boolean =>
        by.containsWord(text, (word) => !rulings.get(word) && by.isBlocked(word));
      return settingsOf(server).filter && offends(text, isObscene) ? 'obscene' : null;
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
  const { alphabet, censor } = packOf(serverLanguage(action));
  const word = alphabet.spell(typed);
  if (!isAlpha(word) || !isPlayableLength(alphabet.lengthOf(word))) return refuse({ code: 'bad-word' });
  if (censor.containsSlur(word)) return refuse({ code: 'slur-stays' });

  const others = Object.entries(server.words).filter(([other]) => alphabet.key(other) !== alphabet.key(word));
  if (ruling !== 'reset' && others.length >= MAX_WORDS) return refuse({ code: 'too-many-words', limit: MAX_WORDS });
  const words = Object.fromEntries(
    ruling === 'reset' ? others : [...others, [word, ruling === 'allow']],
  ) as typeof server.words;
  action.server = { ...server, words };
  saveChoices(tx, action.server);
  return { word };
}
