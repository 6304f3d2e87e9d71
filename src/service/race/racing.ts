import { MINUTE } from '../../game/calendar.js';
import type { Game } from '../../game/game.js';
import { DEFAULT_MINUTES, MAX_RACERS, mayJoin, racersGame, stillPlaying, type Race } from '../../game/race.js';
import type { RulesName } from '../../game/rules.js';
import { findMarker } from '../../storage/queries/bookkeeping.js';
import { insertGame, insertPlayer } from '../../storage/queries/games.js';
import { scheduleJob, touchJob } from '../../storage/queries/jobs.js';
import { insertRace, insertRacer, saveRace } from '../../storage/queries/races.js';
import { refuse } from '../../support/outcome.js';
import type { Action } from '../context.js';
import { racerMarker } from '../hashes.js';
import { drawWord } from '../play/games.js';
import { showOwnGame, type ShownOwnGame } from '../play/own-games.js';
import type { Refusable } from '../refusal.js';
import { serverLanguage, settingsOf } from '../server/settings.js';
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

/** Ends a race early. Its starter may once nobody is in the middle of it, and a moderator at any time. */
export async function closeRace(action: Action, raceId: string): Promise<Refusable<ShownRace>> {
  const open = await openRace(action, raceId);
  if (!open) return refuse({ code: 'race-gone' });
  if (open.race.endedAt !== null) return showOpenRace(action, open);
  const { memberId, canManageServer, canManageMessages } = action.caller;
  if (canManageServer || canManageMessages) return showOpenRace(action, endRace(action, open));
  if ((open.race.starterId ?? memberId) !== memberId) return refuse({ code: 'not-your-race' });
  const racers = stillPlaying(open.games);
  return racers > 0 ? refuse({ code: 'still-racing', racers }) : showOpenRace(action, endRace(action, open));
}

export async function showRace(action: Action, raceId: string): Promise<Refusable<ShownRace>> {
  const open = await openRace(action, raceId);
  return open ? showOpenRace(action, open) : refuse({ code: 'race-gone' });
}

export interface RaceOptions {
  opponent?: string;
  rules?: RulesName;
  length?: number;
  minutes?: number;
  language?: string;
}

export function startRace(action: Action, options: RaceOptions, reach: Reach): Refusable<ShownRace> {
  const { tx, now, caller, server } = action;
  const { opponent: opponentId = null, rules = 'standard', minutes = DEFAULT_MINUTES } = options;
  if (caller.scope === 'bot-dm' || opponentId === caller.memberId) return refuse({ code: 'race-needs-company' });
  const { length, language = serverLanguage(action) } = options;
  const drawn = drawWord(action, { language, length });
  if (drawn.refusal) return drawn;

  const race: Race = {
    id: caller.interactionId,
    serverId: server.id,
    channelId: caller.channelId,
    starterId: caller.memberId,
    opponentId,
    duel: opponentId !== null,
    rules,
    language,
    dictionary: settingsOf(server).dictionary ?? false,
    word: drawn.word,
    minutes,
    endsAt: now + minutes * MINUTE,
    endedAt: null,
    rematchId: null,
  };
  const card = { ...reachedBy(action, reach), messageId: null };
  insertRace(tx, { race, card });
  scheduleJob(tx, { ...cardJobOf(race), dueAt: race.endsAt });
  return showOpenRace(action, { race, card, games: [] });
}

/** Starts a race like one that is over. Whoever asks while that rematch is on joins it. */
export async function startRematch(
  action: Action,
  raceId: string,
  reach: Reach,
): Promise<Refusable<{ started: ShownRace; joined?: undefined } | { joined: Joined }>> {
  const { tx, caller } = action;
  const last = await openRace(action, raceId);
  if (!last) return refuse({ code: 'race-gone' });
  const { race } = last;
  if (!mayJoin(race, caller.memberId)) return refuse({ code: 'not-your-duel' });

  const rematch = race.rematchId === null ? undefined : await openRace(action, race.rematchId);
  if (rematch?.race.endedAt === null) {
    const joined = await joinRace(action, rematch.race.id, null);
    return joined.refusal ? joined : { joined };
  }
  const rival = caller.memberId === race.starterId ? race.opponentId : race.starterId;
  if (race.duel && rival === null) return refuse({ code: 'race-gone' });
  const { rules, minutes, language, length } = showOpenRace(action, last).race;
  if (action.lexicons.of(language).isEmpty) return refuse({ code: 'race-gone' });
  const opponent = (race.duel && rival) || undefined;
  const started = startRace(action, { opponent, rules, minutes, language, length }, reach);
  if (started.refusal) return started;
  saveRace(tx, { ...last, race: { ...race, rematchId: started.race.id } });
  return { started };
}
