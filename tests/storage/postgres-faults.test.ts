import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { OutcomeUnknown } from '../../src/storage/database.js';
import { PostgresDatabase } from '../../src/storage/postgres/database.js';
import { openCommunity } from '../support/community.js';
import { migratedLocation, openForTest, POSTGRES_URL } from '../support/databases.js';
import { putAtDistance } from '../support/distant.js';
import { holdLock } from '../support/hold-lock.js';

async function openRelay() {
  const direct = await migratedLocation('postgres');
  const relay = await putAtDistance(direct.url, 0);
  return { direct, relay, location: { dialect: 'postgres', url: relay.url } };
}

/** Hands the test the process's timers. The server's own limits run on, and are far off. */
function stopTime() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true, advanceTimeDelta: 1 });
  onTestFinished(() => void vi.useRealTimers());
}

const store = (database, name) =>
  database.transaction(async (tx) => tx.write('insert into secrets values ($1, $1)', [name]), { key: 'server' });

describe.runIf(POSTGRES_URL)('on PostgreSQL', () => {
  test('work behind a held lock fails within ten seconds, wherever it is in the queue, and never runs', async () => {
    const location = await migratedLocation('postgres');
    const database = await openForTest(location);
    const release = await holdLock(location, 'server');
    stopTime();
    const failures = [];
    for (const name of 'abcdefghij') store(database, name).catch((error) => failures.push(error));
    await vi.advanceTimersByTimeAsync(10_000);
    expect(failures.map(({ message }) => message)).toEqual(Array(10).fill(expect.stringContaining('Timed out')));

    release();
    await store(database, 'later');
    expect(await database.sql('select name from secrets')).toEqual([{ name: 'later' }]);
  });

  test('a silent network fails work within ten seconds, and play goes on once it is back', async () => {
    const { relay, location } = await openRelay();
    const { ada, service, errors } = await openCommunity('postgres', { location });
    onTestFinished(relay.close);
    await ada.start();
    stopTime();
    Object.assign(relay, { silent: true, roundTrips: 0 });
    const outcomes = [];
    ada.guess('stain').then(({ text }) => outcomes.push(text));
    service.probe().catch(({ message }) => outcomes.push(message));
    while (relay.roundTrips < 2) await new Promise(setImmediate);
    await vi.advanceTimersByTimeAsync(10_000);
    expect(outcomes).toEqual([expect.stringContaining('try again'), expect.stringContaining('silent')]);

    relay.silent = false;
    expect((await ada.guess('stain')).text).toContain('5 guesses left');
    expect(errors.splice(0)).toHaveLength(1);
  });

  test('work that is still running at its deadline is not said to have failed', async () => {
    const location = await migratedLocation('postgres');
    await openForTest(location);
    const database = new PostgresDatabase(location.url);
    onTestFinished(() => database.close());
    stopTime();
    let outcome;
    const finish = await new Promise((begun) => {
      outcome = database.transaction(() => new Promise(begun), { key: 'server' }).catch((error) => error);
    });
    await vi.advanceTimersByTimeAsync(10_000);
    finish();
    expect(await outcome).toBeInstanceOf(OutcomeUnknown);
  });

  test('when the answer to a commit is lost, the member is sent to the board, which has the guess', async () => {
    const { relay, location } = await openRelay();
    const { ada, errors } = await openCommunity('postgres', { location });
    onTestFinished(relay.close);
    await ada.start();
    relay.onSent = (bytes, client) => bytes.includes('commit\0') && client.end();
    const reply = await ada.guess('stain');
    relay.onSent = null;
    expect(reply).toMatchObject({ visibility: 'private', text: expect.stringContaining('check the board') });
    expect(errors.splice(0)).toEqual([expect.any(OutcomeUnknown)]);
    expect((await ada.slash('board')).text).toContain('5 guesses left');
  });

  test('a quiet bot keeps its connections', async () => {
    const { relay, location } = await openRelay();
    stopTime();
    const { ada, scheduler } = await openCommunity('postgres', { location });
    onTestFinished(relay.close);
    const use = () => ada.slash('streaks').then(() => scheduler.tick());
    await use();
    const { connections } = relay;
    await vi.advanceTimersByTimeAsync(60_000);
    await use();
    expect(relay.connections).toBe(connections);
  });
});
