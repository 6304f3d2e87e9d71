import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { openCommunity } from '../support/community.js';
import { DIALECTS } from '../support/databases.js';
import { addLongHistory } from '../support/long-history.js';

// Pages then end in the middle of a day.
const [DAYS, PER_DAY] = [400, 3];
const GAMES = DAYS * PER_DAY + 1;

async function openLongHistory(dialect) {
  const community = await openCommunity(dialect);
  await addLongHistory(community, DAYS, PER_DAY);
  const ask = async (member, path, maxFileBytes) =>
    (await community.router.route(member.request({ type: 'command', path, options: {} }, { maxFileBytes })).run())
      .reply;
  return { ...community, ask };
}

describe.for(DIALECTS)('on %s', (dialect) => {
  test("a member's export is whole and in order, and is compressed only if it has to be", async () => {
    const { ada, ask } = await openLongHistory(dialect);
    const [plain] = (await ask(ada, 'wordle data export', 10_000_000)).files;
    const { games, servers } = JSON.parse(plain.bytes);
    const [{ results, reports, wonDays }] = servers;
    expect([games, results, reports, wonDays].map(({ length }) => length)).toEqual([GAMES, GAMES, GAMES - 1, DAYS + 1]);
    const times = games.map(({ openedAt }) => openedAt);
    expect(times).toEqual([...new Set(times)].sort());

    const [packed] = (await ask(ada, 'wordle data export', 100_000)).files;
    expect([plain.name, packed.name]).toEqual(['wordle-data.json', 'wordle-data.json.gz']);
    expect(gunzipSync(packed.bytes).equals(plain.bytes)).toBe(true);

    const refused = await ask(ada, 'wordle data export', 1000);
    expect([refused.files, refused.text]).toEqual([undefined, expect.stringContaining('larger than Discord')]);
  });

  test("a server's export has every result once, oldest first", async () => {
    const { boss, ask } = await openLongHistory(dialect);
    const [{ name, bytes }] = (await ask(boss, 'wordle-admin export', 20_000)).files;
    const rows = String(gunzipSync(bytes)).trim().split(/\r?\n/).slice(1);
    expect([name, rows.length]).toEqual(['wordle-results.csv.gz', GAMES]);
    expect(rows).toEqual([...new Set(rows)].sort());
  });

  test('a command that comes during an export does not wait for it', async () => {
    const { ada, ben, ask } = await openLongHistory(dialect);
    const exporting = ask(ada, 'wordle data export', Infinity).then(() => 'export');
    expect(await Promise.race([exporting, ben.slash('streaks').then(() => 'command')])).toBe('command');
    await exporting;
  });
});
