// Fills a database of format 1 with a history of won dailies, in SQL that both databases take.
import { dayAt, FULL_DAY } from '../src/game/calendar.js';
import { lastDayOf, PERIODS } from '../src/history/standings.js';
import type { Database } from '../src/storage/database.js';
import { channelId, guildId, userId } from '../tests/support/discord/seat.js';
import { ANSWER } from './rig.js';

export const MEMBERS = 5000;
/** Each day, every member of server 0 wins its solo word, and as many small servers win a channel daily. */
export const GAMES_A_DAY = 2 * MEMBERS;

const FIRST_GAME_ID = 1_300_000_000_000_000_000n;

export async function seedHistory(database: Database, days: number): Promise<void> {
  const today = dayAt(Date.now(), 'UTC');
  const text = (expression: string): string => `cast(${expression} as text)`;
  const range = (count: number): string =>
    `with recursive r(n) as (select 0 union all select n + 1 from r where n < ${count - 1}) select n from r`;
  const gameId = text(`${FIRST_GAME_ID} + day * ${GAMES_A_DAY} + n`);
  const noon = `cast(day as bigint) * ${FULL_DAY} + ${FULL_DAY / 2}`;
  const streak = `${days}, ${days}, ${today.day - 1}`;

  const script = `
    create temporary table seats as select n, n < ${MEMBERS} as solo, ${text(`${userId(0)} + n`)} as member_id,
      ${text(`${guildId(0)} + case when n < ${MEMBERS} then 0 else cast(n as bigint) * ${2 ** 22} end`)} as server_id,
      ${text(`${channelId(0)} + n`)} as channel_id from (${range(GAMES_A_DAY)}) as r;
    create temporary table plays as select seats.*, day
      from (select ${today.day - days} + n as day from (${range(days)}) as r) as d cross join seats;

    insert into servers select server_id, null, null, null, ${today.day}, ${today.startsAt}, ${today.endsAt}, 'UTC', '[]',
      null, null, 'brackets', 0, ${streak} from seats group by server_id;
    insert into server_wins select distinct server_id, day from plays;
    insert into games select ${gameId}, server_id, case when solo then '@' || member_id else channel_id end,
      case when solo then 'solo' else 'daily' end, 'standard', 0, '${ANSWER}', null, member_id, 'won', day,
      ${noon} + ${FULL_DAY}, ${noon}, ${noon}, 0 from plays;
    insert into guesses select ${gameId}, turn, case when turn = 4 then '${ANSWER}' else 'stain' end, member_id, ${noon}
      from plays cross join (select n + 1 as turn from (${range(4)}) as r) as turns;
    insert into daily_words select distinct server_id, case when solo then 'solo' else channel_id end, day, 0, '${ANSWER}' from plays;
    insert into members select server_id, member_id, ${streak}, 0 from seats;
    insert into member_days select server_id, member_id, day, case when not solo then ${gameId} end, 1 from plays;
    ${PERIODS.map(
      (period) => `insert into standings select server_id, ${lastDayOf(period, today.day)}, '${period}', member_id,
        (n * 7919) % ${10 * days}, ${days}, 0 from seats;`,
    ).join('\n')}
    drop table plays;
    drop table seats;`;
  await database.transaction((tx) => tx.executeScript(script));
}
