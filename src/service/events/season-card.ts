// A season's final table, which is posted once and then corrected. The job's subject is the season's last day.
import { FULL_DAY, HOUR, MINUTE } from '../../game/calendar.js';
import type { Style } from '../../game/view.js';
import type { Season } from '../../history/seasons.js';
import { deleteCard, findCard, findRecapSchedule, saveCard } from '../../storage/queries/cards.js';
import { findSeasonEnding, saveSeason } from '../../storage/queries/seasons.js';
import type { ServerContext } from '../context.js';
import type { JobSteps } from '../jobs/jobs.js';
import { settingsOf } from '../server/settings.js';
import { readTableAfter, type SeasonTable } from './season-table.js';
import { finalAt } from './seasons.js';

const CORRECTED_FOR = 3 * FULL_DAY;
/** A table that is later than this, as after downtime, is no longer news. */
const STALE_AFTER = 6 * FULL_DAY;
/** How long a table that Discord has refused waits, in case an admin mends the channel or chooses another. */
const RETRY_AFTER = HOUR;

export interface FinalTable {
  table: SeasonTable;
  style: Style;
}

/** The recap's channel is where members look for results, and a season may have been opened in one that only admins see. */
export async function findFinalChannel({ tx, server }: ServerContext, season: Season): Promise<string | null> {
  const recap = await findRecapSchedule(tx, { serverId: server.id });
  return recap?.pausedBecause === null ? recap.channelId : season.channelId;
}

export const seasonCard: JobSteps<FinalTable> = {
  name: 'season-card',
  leaseMs: MINUTE,
  gapMs: 5000,

  async prepare(context, subject) {
    const { tx, now, server } = context;
    const day = Number(subject);
    const key = { serverId: server.id, day, kind: 'season' } as const;
    const [season, card] = await Promise.all([
      findSeasonEnding(tx, { serverId: server.id, lastDay: day }),
      findCard(tx, key),
    ]);
    if (!season || now >= (season.postedAt ?? Infinity) + CORRECTED_FOR || server.removedAt !== null) {
      deleteCard(tx, key);
      return { nextAt: null };
    }
    const content = async (): Promise<FinalTable> => ({
      table: await readTableAfter(context, season, day),
      style: settingsOf(server).style,
    });
    if (season.postedAt !== null) {
      const to = card?.messageId && { channelId: card.channelId, messageId: card.messageId };
      return to ? { to, content: await content() } : { nextAt: null };
    }

    // A change of zone can keep a server on a date after that has ended everywhere else.
    const dueAt = day < server.today.day ? finalAt(season) : Math.max(finalAt(season), server.today.endsAt);
    if (now < dueAt) return { nextAt: dueAt };
    const channelId = await findFinalChannel(context, season);
    if (channelId === null || now - Math.max(dueAt, season.openedAt) > STALE_AFTER) return { nextAt: null };
    const final = await content();
    const to = { channelId, postKey: `season:${server.id}:${season.firstDay}:${day}` };
    return final.table.players > 0 ? { to, content: final } : { nextAt: null };
  },

  async done({ tx, now, server }, { table }, { to, outcome, messageId, wasRetry }) {
    // If an earlier try may have arrived, the table counts as posted, since a second would be worse than none.
    if ('postKey' in to && outcome !== 'done' && !wasRetry) return now + RETRY_AFTER;
    const key = { serverId: server.id, day: table.season.lastDay, kind: 'season' } as const;
    const season = await findSeasonEnding(tx, { serverId: server.id, lastDay: key.day });
    if (!season) return null;
    const postedAt = season.postedAt ?? now;
    saveSeason(tx, server.id, { ...season, postedAt });
    // With a card, the ledger makes this job due at any change to the season's results.
    if (outcome !== 'done') deleteCard(tx, key);
    else if ('postKey' in to && messageId !== undefined)
      saveCard(tx, { ...key, channelId: to.channelId, messageId, crownedFrom: 0 });
    return postedAt + CORRECTED_FOR;
  },
};
