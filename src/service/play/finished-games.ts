import { newGame, privatePlace, type Game } from '../../game/game.js';
import { checkShape } from '../../game/guess.js';
import { isPrivate, PRIVATE_KINDS } from '../../game/kinds.js';
import { play } from '../../game/play.js';
import { isPlayableLength, MAX_GUESSES, type RulesName } from '../../game/rules.js';
import type { GameView } from '../../game/view.js';
import { findGame, findLastEndedGame, findLastGameGuessedIn } from '../../storage/queries/games.js';
import { refuse } from '../../support/outcome.js';
import { ENGLISH } from '../../words/pack.js';
import type { Action } from '../context.js';
import { readPlacing, type WordPlacing } from '../history/past-words.js';
import { privateLanguage, stylesOf, type Styles } from '../member/own-choices.js';
import type { Refusable } from '../refusal.js';
import { openGamesAt, placeOf } from './games.js';
import { seenBy } from './showing.js';

export interface Finished {
  game: GameView;
  word: string;
  styles: Styles;
  /** Null unless the game is on a solo word. */
  placing: WordPlacing | null;
}

export interface ReplayOptions {
  language?: string;
  rules?: RulesName;
}

async function findCallersLast(action: Action): Promise<Game | undefined> {
  const { tx, server, caller } = action;
  const games = await Promise.all(
    [...PRIVATE_KINDS.map((kind) => privatePlace(caller.memberId, kind)), caller.channelId].map(async (place) => {
      await openGamesAt(action, place);
      return findLastGameGuessedIn(tx, { serverId: server.id, place, memberId: caller.memberId });
    }),
  );
  const [latest] = games.flatMap((game) => game ?? []).sort((a, b) => (b.endedAt ?? 0) - (a.endedAt ?? 0));
  // An onlooker gets the game that the channel has just seen.
  return latest ?? findLastEndedGame(tx, { serverId: server.id, place: caller.channelId });
}

/** The English dictionary has every length, and stands in for a list that lacks one. */
function isCoachable({ lexicons }: Action, { alphabet: { language }, length }: GameView): boolean {
  return language === ENGLISH || lexicons.of(language).answers(length).length > 0;
}

/** A finished game that the caller may have analysed: the one named, or else their last in this channel or in private. */
export async function findFinishedGame(action: Action, gameId?: string): Promise<Refusable<Finished>> {
  const { tx, server, caller } = action;
  const found = await (gameId === undefined
    ? findCallersLast(action)
    : findGame(tx, { serverId: server.id, id: gameId }));
  const game = found && found.place === placeOf(found, caller) ? seenBy(action, found, caller.memberId) : undefined;
  if (!game && gameId !== undefined) return refuse({ code: 'stale-board' });
  if (game?.sealed) return refuse({ code: 'race-sealed' });
  if (game && game.boards.length > 1) return refuse({ code: 'coach-needs-one-board' });
  const word = game?.boards[0].word;
  if (!game?.over || !word || game.guesses.length === 0) return refuse({ code: 'nothing-to-analyze' });
  if (!isCoachable(action, game)) return refuse({ code: 'coach-lacks-length' });
  const isOnSoloWord = found && isPrivate(found) && found.day !== null;
  return { game, word, styles: stylesOf(action), placing: isOnSoloWord ? await readPlacing(action, found) : null };
}

/** A game played anywhere, from its guesses with the answer last. After six misses, that is a seventh word. */
export function replayWords(
  action: Action,
  typed: string,
  { language = privateLanguage(action), rules = 'standard' }: ReplayOptions,
): Refusable<Finished> {
  const { now, caller, lexicons } = action;
  const lexicon = lexicons.of(language);
  const { alphabet } = lexicon;
  const words = typed.split(/[\s,;|/>→]+/).flatMap((text) => alphabet.spell(text) || []);
  const answer = words.at(-1) ?? '';
  const length = alphabet.lengthOf(answer);
  const misshapen = words.some((word) => checkShape(word, length, alphabet));
  if (words.length > MAX_GUESSES + 1 || !isPlayableLength(length) || misshapen)
    return refuse({ code: 'bad-replay', expansions: misshapen ? alphabet.expansionsIn(words.join('')) : [] });
  if (new Set(words.map((word) => alphabet.key(word))).size < words.length) return refuse({ code: 'replay-repeats' });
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
    rules,
    words: [word],
    openedAt: now,
  });
  for (const guess of words.slice(0, MAX_GUESSES)) {
    const played = play(game, { word: guess, memberId, guessedAt: now }, lexicon);
    if (played.refusal) return played;
    game = played.game;
  }
  const view = seenBy(action, game, memberId);
  return isCoachable(action, view)
    ? { game: view, word, styles: stylesOf(action), placing: null }
    : refuse({ code: 'coach-lacks-length' });
}
