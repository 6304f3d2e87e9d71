import { MINUTE } from '../../game/calendar.js';
import { DEFAULT_MINUTES, mayJoin, type Race } from '../../game/race.js';
import type { RulesName } from '../../game/rules.js';
import { refuse } from '../../outcome.js';
import { scheduleJob } from '../../storage/queries/jobs.js';
import { insertRace, saveRace } from '../../storage/queries/races.js';
import type { Action } from '../context.js';
import { drawWord } from '../play/games.js';
import type { Refusable } from '../refusal.js';
import { serverLanguage, settingsOf } from '../server/settings.js';
import { reachedBy, type Reach } from './card.js';
import { cardJobOf, openRace, showOpenRace, type ShownRace } from './open-race.js';
import { joinRace, type Joined } from './racing.js';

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
