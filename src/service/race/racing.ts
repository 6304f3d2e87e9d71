import { MINUTE } from '../../game/calendar.js';
import { privatePlace, type Game } from '../../game/game.js';
import { MAX_RACERS, mayJoin, MINUTES_A_ROUND, opensAt, racersGame, type Race } from '../../game/race.js';
import type { RulesName } from '../../game/rules.js';
import { findMarker } from '../../storage/queries/bookkeeping.js';
import { insertGame, insertPlayer } from '../../storage/queries/games.js';
import { scheduleJob, touchJob } from '../../storage/queries/jobs.js';
import {
  countRacers,
  findRace,
  insertRace,
  insertRacer,
  listOwnRounds,
  saveRace,
} from '../../storage/queries/races.js';
import { refuse } from '../../support/outcome.js';
import type { Action } from '../context.js';
import { racerMarker } from '../hashes.js';
import { drawRounds } from '../play/drawn-words.js';
import { showOwnGame, type ShownOwnGame } from '../play/own-games.js';
import type { Refusable } from '../refusal.js';
import { serverLanguage, settingsOf } from '../server/settings.js';
import { reachedBy, routeTo, type Reach } from './card.js';
import { cardJobOf, countPlaying, endRace, openRace, showOpenRace, type ShownRace } from './open-race.js';

export interface Joined {
  /** The caller's own game. Null if the race is over without them. */
  shown: ShownOwnGame | null;
  /** Set if the press is to bring the card up to date, since nothing else can. */
  card: ShownRace | null;
}

function listOwn({ tx, caller, server }: Action, raceId: string): Promise<Game[]> {
  return listOwnRounds(tx, { raceId, serverId: server.id, place: privatePlace(caller.memberId, 'race') });
}

function openRound({ tx, now, caller: { interactionId, memberId } }: Action, race: Race, round: number): Game {
  const game = racersGame(race, round, { id: interactionId, memberId, now });
  insertGame(tx, game);
  insertPlayer(tx, { gameId: game.id, memberId });
  insertRacer(tx, { gameId: game.id, raceId: race.id, round });
  touchJob(tx, cardJobOf(race));
  return game;
}

async function enter(action: Action, race: Race): Promise<Refusable<{ game: Game }>> {
  const { tx, now, caller } = action;
  if (!mayJoin(race, caller.memberId)) return refuse({ code: 'not-your-duel' });
  if (now < opensAt(race)) return refuse({ code: 'race-not-open', nextAt: opensAt(race) });
  const [count, marker] = await Promise.all([
    countRacers(tx, { raceId: race.id }),
    findMarker(tx, { hash: racerMarker(action, race.id, caller.memberId) }),
  ]);
  if ((count?.racers ?? 0) >= MAX_RACERS) return refuse({ code: 'race-full', limit: MAX_RACERS });
  return marker ? refuse({ code: 'race-spent' }) : { game: openRound(action, race, 0) };
}

/**
 * Gives the caller a board in a race, or shows their latest again. `press` is set if they asked on that race's own card.
 * The other racers' games are read only if the race has to end, or its card has to be shown.
 */
export async function joinRace(action: Action, raceId: string, press: Reach | null): Promise<Refusable<Joined>> {
  const { tx, now, server } = action;
  const stored = await findRace(tx, { serverId: server.id, id: raceId });
  if (!stored) return refuse({ code: 'race-gone' });
  const { race, card } = stored;
  const isOn = race.endedAt === null && now < race.endsAt;
  const isOutOfReach = press !== null && routeTo(action, race.channelId, card) === null;
  const ended = isOn ? undefined : await openRace(action, raceId);
  let own = (await listOwn(action, raceId)).at(-1);
  if (!own && isOn) {
    const entered = await enter(action, race);
    if (!entered.refusal) own = entered.game;
    else if (!isOutOfReach) return entered;
  }
  if (isOutOfReach && isOn) saveRace(tx, { race, card: { ...card, ...reachedBy(action, press) } });
  const open = ended ?? (isOutOfReach ? await openRace(action, raceId) : undefined);
  return {
    shown: own ? await showOwnGame(action, { game: own, countingGameId: null }) : null,
    card: open && press ? showOpenRace(action, open) : null,
  };
}

/** Opens the word after the caller's round, which is counted from 0. On an older board, it shows their latest instead. */
export async function nextWord(action: Action, raceId: string, round: number): Promise<Refusable<ShownOwnGame>> {
  const { tx, now, server } = action;
  const [stored, own] = await Promise.all([findRace(tx, { serverId: server.id, id: raceId }), listOwn(action, raceId)]);
  const latest = own.at(-1);
  if (!stored || !latest) return refuse({ code: 'race-gone' });
  const { race } = stored;
  if (race.endedAt !== null || race.endsAt <= now) return refuse({ code: 'race-finished' });
  const isDue = own.length === round + 1 && own.length < race.words.length && latest.endedAt !== null;
  return showOwnGame(action, { game: isDue ? openRound(action, race, own.length) : latest, countingGameId: null });
}

/** Ends a race early. Its starter may once nobody is in the middle of it, and a moderator at any time. */
export async function closeRace(action: Action, raceId: string): Promise<Refusable<ShownRace>> {
  const open = await openRace(action, raceId);
  if (!open) return refuse({ code: 'race-gone' });
  if (open.race.endedAt !== null) return showOpenRace(action, open);
  const { memberId, canManageServer, canManageMessages } = action.caller;
  if (canManageServer || canManageMessages) return showOpenRace(action, endRace(action, open));
  if ((open.race.starterId ?? memberId) !== memberId) return refuse({ code: 'not-your-race' });
  const racers = countPlaying(open);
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
  boards?: number;
  minutes?: number;
  language?: string;
  rounds?: number;
  starts?: number;
}

export function startRace(action: Action, options: RaceOptions, reach: Reach): Refusable<ShownRace> {
  const { tx, now, caller, server } = action;
  const { opponent: opponentId = null, rules = 'standard', rounds = 1, starts = 0 } = options;
  const { minutes = rounds * MINUTES_A_ROUND } = options;
  if (caller.scope === 'bot-dm' || opponentId === caller.memberId) return refuse({ code: 'race-needs-company' });
  const { length, boards, language = serverLanguage(action) } = options;
  const drawn = drawRounds(action, { language, length, boards, rules }, rounds);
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
    words: drawn.rounds,
    starts,
    minutes,
    endsAt: now + (starts + minutes) * MINUTE,
    endedAt: null,
    rematchId: null,
  };
  const card = { ...reachedBy(action, reach), messageId: null };
  insertRace(tx, { race, card });
  scheduleJob(tx, { ...cardJobOf(race), dueAt: starts > 0 ? opensAt(race) : race.endsAt });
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
  const { rules, minutes, language, length, boards, rounds } = showOpenRace(action, last).race;
  if (action.lexicons.of(language).isEmpty) return refuse({ code: 'race-gone' });
  const opponent = (race.duel && rival) || undefined;
  const started = startRace(action, { opponent, rules, minutes, language, length, boards, rounds }, reach);
  if (started.refusal) return started;
  saveRace(tx, { ...last, race: { ...race, rematchId: started.race.id } });
  return { started };
}
