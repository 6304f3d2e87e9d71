import { writePost } from '../interaction/posts.js';
import { renderRaceCard } from '../render/race.js';
import { claimRace, listRacesDue, settleRace, type EditOutcome, type RaceKey } from '../service/race/card.js';
import { inServer } from '../service/server/servers.js';
import { workThrough } from './due-work.js';
import type { SchedulerTools } from './scheduler.js';

const RACES_AT_ONCE = 10;
/** With a second between calls, this leaves some of Discord's 50 requests a second for everything else. */
const RACES_A_CALL = 30;

async function refresh(tools: SchedulerTools, { serverId, id }: RaceKey): Promise<void> {
  const { service, poster } = tools;
  const due = await inServer(service, serverId, (context) => claimRace(context, id));
  if (!due) return;
  const { route } = due;
  const message = await writePost(tools, serverId, (t) => renderRaceCard(t, due));
  const edited = await ('replyKey' in route ? poster.editReply(route.replyKey, message) : poster.edit(route, message));
  const outcome: EditOutcome = edited.refusal ? edited.refusal.code : edited.found ? edited : 'deleted';
  await inServer(service, serverId, (context) => settleRace(context, due, outcome));
}

/** Ends the races whose time is up, and edits the cards that are behind. */
export function refreshRaces(tools: SchedulerTools, signal: AbortSignal): Promise<void> {
  let room = RACES_A_CALL;
  return workThrough({
    listDue: async () => (await tools.service.run(listRacesDue)).slice(0, Math.max(room, 0)),
    keyOf: ({ serverId, id }) => `${serverId}:${id}`,
    work: (key) => {
      room -= 1;
      return refresh(tools, key);
    },
    atOnce: RACES_AT_ONCE,
    signal,
    report: (error) => tools.report(error),
  });
}
