import { newGame, privatePlace } from '../../game/game.js';
import { checkShape } from '../../game/guess.js';
import { play } from '../../game/play.js';
import { isPlayableLength, MAX_GUESSES } from '../../game/rules.js';
import type { GameView } from '../../game/view.js';
import { refuse } from '../../outcome.js';
import type { Action } from '../context.js';
import { privateLanguage } from '../member/preferences.js';
import type { Refusable } from '../refusal.js';
import { seenBy } from './boards.js';
import { isCoachable } from './finished-games.js';

/** A game played anywhere, from its guesses with the answer last. After six misses, that is a seventh word. */
export function replayWords(
  action: Action,
  typed: string,
  language = privateLanguage(action),
): Refusable<{ game: GameView; word: string }> {
  const { now, caller, lexicons } = action;
  const lexicon = lexicons.of(language);
  const { alphabet } = lexicon;
  const words = typed.split(/[\s,;|/>→]+/).flatMap((text) => alphabet.key(alphabet.spell(text)) || []);
  const answer = words.at(-1) ?? '';
  const length = alphabet.lengthOf(answer);
  if (
    words.length > MAX_GUESSES + 1 ||
    !isPlayableLength(length) ||
    words.some((key) => checkShape(key, length, alphabet))
  )
    return refuse({ code: 'bad-replay' });
  if (new Set(words).size < words.length) return refuse({ code: 'replay-repeats' });
  if (lexicon.objectionTo(answer)) return refuse({ code: 'slur' });

  const word = lexicon.spellingOf(answer) ?? answer;
  const { interactionId: id, serverId, memberId } = caller;
  let game = newGame({
    id,
    serverId,
    place: privatePlace(memberId, 'solo'),
    starterId: memberId,
    kind: 'solo',
    language,
    word,
    openedAt: now,
  });
  for (const guess of words.slice(0, MAX_GUESSES)) {
    const played = play(game, { word: guess, memberId, guessedAt: now }, lexicon);
    if (played.refusal) return played;
    game = played.game;
  }
  const view = seenBy(action, game, memberId);
  return isCoachable(action, view) ? { game: view, word } : refuse({ code: 'coach-lacks-length' });
}
