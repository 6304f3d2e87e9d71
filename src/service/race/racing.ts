import type { Game } from '../../game/game.js';
import { MAX_RACERS, mayJoin, racersGame, stillPlaying } from '../../game/race.js';
import { refuse } from '../../outcome.js';
import { findMarker } from '../../storage/queries/bookkeeping.js';
import { insertGame, insertPlayer } from '../../storage/queries/games.js';
import { touchJob } from '../../storage/queries/jobs.js';
import { insertRacer, saveRace } from '../../storage/queries/races.js';
import type { Action } from '../context.js';
import { racerMarker } from '../hashes.js';
import { showOwnGame, type ShownOwnGame } from '../play/own-games.js';
import type { Refusable } from '../refusal.js';
import { reachedBy, routeTo, type Reach } from './card.js';
import { cardJobOf, endRace, openRace, showOpenRace, type OpenRace, type ShownRace } from './open-race.js';

export interface Joined {
  /** The caller's own game. Null if the race is over without them. */
  shown: ShownOwnGame | null;
  /** Set if the press is to bring the card up to date, since nothing else can. */
  card: ShownRace | null;
}

async function enter(action: Action, open: OpenRace): Promise<Refusable<{ game: Game }>> {
  const { tx, now, caller } = action;
  const { race, games } = open;
  const { memberId } = caller;
  if (!mayJoin(race, memberId)) return refuse({ code: 'not-your-duel' });
  if (games.length >= MAX_RACERS) return refuse({ code: 'race-full', limit: MAX_RACERS });
  if (await findMarker(tx, { hash: racerMarker(action, race.id, memberId) })) return refuse({ code: 'race-spent' });

  const game = racersGame(race, { id: caller.interactionId, memberId, now });
  insertGame(tx, game);
  insertPlayer(tx, { gameId: game.id, memberId });
  insertRacer(tx, { gameId: game.id, raceId: race.id });
  return { game };
}

/** Gives the caller a board in a race, or shows it again. `press` is set if they asked on that race's own card. */
export async function joinRace(action: Action, raceId: string, press: Reach | null): Promise<Refusable<Joined>> {
  let open = await openRace(action, raceId);
  if (!open) return refuse({ code: 'race-gone' });
  let own = open.games.find(({ starterId }) => starterId === action.caller.memberId);
  const isOutOfReach = press !== null && routeTo(action, open.race.channelId, open.card) === null;
  if (!own && open.race.endedAt === null) {
    const entered = await enter(action, open);
    if (entered.refusal && !isOutOfReach) return entered;
    if (!entered.refusal) {
      own = entered.game;
      open = { ...open, games: [...open.games, own] };
      touchJob(action.tx, cardJobOf(open.race));
    }
  }
  if (isOutOfReach && open.race.endedAt === null) {
    open = saveRace(action.tx, { ...open, card: { ...open.card, ...reachedBy(action, press) } });
  }
  const showsCard = isOutOfReach || (press !== null && open.race.endedAt !== null);
  return {
    shown: own ? await showOwnGame(action, { game: own, countingGameId: null }) : null,
    card: showsCard ? showOpenRace(action, open) : null,
  };
}

/** Ends a race early, which is for its starter to do once nobody is in the middle of it. */
export async function closeRace(action: Action, raceId: string): Promise<Refusable<ShownRace>> {
  const open = await openRace(action, raceId);
  if (!open) return refuse({ code: 'race-gone' });
  if (open.race.endedAt !== null) return showOpenRace(action, open);
  const { memberId } = action.caller;
  if ((open.race.starterId ?? memberId) !== memberId) return refuse({ code: 'not-your-race' });
  const racers = stillPlaying(open.games);
  return racers > 0 ? refuse({ code: 'still-racing', racers }) : showOpenRace(action, endRace(action, open));
}

export async function showRace(action: Action, raceId: string): Promise<Refusable<ShownRace>> {
  const open = await openRace(action, raceId);
  return open ? showOpenRace(action, open) : refuse({ code: 'race-gone' });
}
