import { describe, expect, test } from 'vitest';
import { FULL_DAY } from '../../src/game/calendar.js';
import { LOST, MISSES, openCommunity, revealed } from '../support/community.js';
import { DIALECTS } from '../support/databases.js';

const WORDS = ['depth', 'edict', 'enact', 'nippy', 'pearl', 'towel'];

async function dailyWord(admin) {
  await admin.start();
  return revealed(await admin.slash('giveup'));
}

async function soloWord(member) {
  let reply;
  for (const word of MISSES) reply = await member.solo(word);
  return revealed(reply);
}

describe.for(DIALECTS)('on %s', (dialect) => {
  describe('daily words', () => {
    test('no word comes back until the list is used up, and none on the very next day', async () => {
      const { boss, wait } = await openCommunity(dialect, { words: WORDS });
      const dealt = [];
      for (let day = 0; day < 12; day += 1, wait(FULL_DAY)) dealt.push(await dailyWord(boss));
      expect([dealt.slice(0, 6).sort(), dealt.slice(6).sort()]).toEqual([WORDS, WORDS]);
      expect(dealt[6]).not.toBe(dealt[5]);
    });

    test("each channel's word, and the solo word, differ; all members share the solo word", async () => {
      const { ada, ben, member } = await openCommunity(dialect, { words: WORDS });
      const words = [await soloWord(ada)];
      for (const channel of 'abcde') words.push(await dailyWord(member('boss', { channel, admin: true })));
      expect(words.toSorted()).toEqual(WORDS);
      expect(await soloWord(ben)).toBe(words[0]);
    });

    test('two installations deal different words', async () => {
      const words = [...'abcdefghij'].flatMap((a) => [...'abcdefghij'].map((b) => `zz${a}z${b}`));
      const deal = async () => {
        const { member } = await openCommunity(dialect, { words });
        const dealt = [];
        for (const channel of 'abcde') dealt.push(await dailyWord(member('boss', { channel, admin: true })));
        return dealt;
      };
      expect(await deal()).not.toEqual(await deal());
    });
  });

  describe('midnight', () => {
    test('2027-03-14 in New York has 23 hours and exactly one daily', async () => {
      const { ada, setTime } = await openCommunity(dialect, { zone: 'America/New_York', at: '2027-03-14T04:59:00Z' });
      await ada.winDaily();
      setTime('2027-03-14T05:00:00Z');
      await ada.winDaily();
      setTime('2027-03-15T03:59:59Z');
      expect((await ada.start()).text).toContain("Today's daily is over");
      setTime('2027-03-15T04:00:00Z');
      await ada.winDaily();
      expect((await ada.streaks()).own).toEqual([3, 3]);
    });

    test('a daily won in the grace hour counts for the day it started on', async () => {
      const { ada, setTime } = await openCommunity(dialect);
      await ada.start();
      setTime('2027-01-11T00:59:59Z');
      expect((await ada.start()).text).toMatch(/already running[^]*10 Jan[^]*This is yesterday's word/);
      expect((await ada.guess('edict')).text).toMatch(/Congrats[^]*Today's word is open: `\/wordle start`/);
      await ada.winDaily();
      expect((await ada.streaks()).own).toEqual([2, 2]);
    });

    test("winning yesterday's after today's joins the streak up", async () => {
      const { ada, setTime } = await openCommunity(dialect, { at: '2027-01-09T12:00:00Z' });
      await ada.winDaily();
      setTime('2027-01-10T23:00:00Z');
      await ada.start();
      setTime('2027-01-11T00:10:00Z');
      await ada.winSolo();
      expect(await ada.streaks()).toEqual({ server: [1, 1], own: [1, 1] });
      await ada.guess('edict');
      expect(await ada.streaks()).toEqual({ server: [3, 3], own: [3, 3] });
    });

    test.for(['start', 'board', 'giveup', 'streaks', 'stats'])(
      'after the grace hour, %s says once that it is lost',
      async (command) => {
        const { ada, setTime } = await openCommunity(dialect);
        await ada.start();
        await ada.guess('stain');
        setTime('2027-01-11T01:00:00Z');
        expect((await ada.slash(command)).text.match(/^.*(out of time|Sorry|word was).*$/gm).join('\n')).toBe(
          `The daily of 10 Jan ran out of time.\n${LOST}\nThe word was edict.`,
        );
        const next = await ada.start();
        expect(next.text).toMatch(/11 Jan[^]*6 guesses/);
        expect(next.text).not.toContain('edict');
      },
    );

    test('a guess after the grace hour wins nothing, and a daily set aside runs out too', async () => {
      const { ada, setTime } = await openCommunity(dialect);
      await ada.start();
      await ada.start({ mode: 'practice' });
      await ada.slash('giveup');
      setTime('2027-01-11T01:00:00Z');
      expect((await ada.guess('edict')).text).toMatch(/ran out of time[^]*No game is running/);
    });

    test('a clock that is set back does not reopen a day', async () => {
      const { ada, setTime } = await openCommunity(dialect);
      await ada.winDaily();
      setTime('2027-01-09T12:00:00Z');
      expect((await ada.start()).text).toContain("Today's daily is over");
    });

    test('a change of zone waits for midnight, and its skipped date breaks no streak', async () => {
      const { ada, boss, setTime } = await openCommunity(dialect, { zone: 'Pacific/Pago_Pago' });
      await ada.winDaily();
      expect((await boss.admin('settings', { timezone: 'pacific/kiritimati' })).text).toContain(
        'changing to `Pacific/Kiritimati`',
      );
      setTime('2027-01-11T10:59:00Z');
      expect((await ada.start()).text).toContain("Today's daily is over");
      setTime('2027-01-11T11:00:00Z');
      expect((await ada.streaks()).own).toEqual([1, 1]);
      expect((await ada.start()).text).toContain('12 Jan');
      await ada.guess('edict');
      expect(await ada.streaks()).toEqual({ server: [2, 2], own: [2, 2] });
      expect((await ada.slash('stats')).text).not.toContain('A streak broke');
    });

    test('a change of zone to the west gives no second daily', async () => {
      const { ada, boss, setTime } = await openCommunity(dialect);
      await ada.winDaily();
      await boss.admin('settings', { timezone: 'Pacific/Pago_Pago' });
      setTime('2027-01-11T00:00:00Z');
      await ada.winDaily();
      setTime('2027-01-12T10:59:00Z');
      expect((await ada.start()).text).toContain("Today's daily is over");
    });
  });

  describe('streaks', () => {
    test('three wins, a missed day and a win make a streak of 1 (best 3)', async () => {
      const { ada, setTime } = await openCommunity(dialect);
      for (const day of [10, 11, 12]) {
        setTime(`2027-01-${day}T12:00:00Z`);
        await ada.winDaily();
      }
      setTime('2027-01-13T23:59:00Z');
      expect((await ada.streaks()).own).toEqual([3, 3]);
      setTime('2027-01-14T00:00:00Z');
      expect((await ada.streaks()).own).toEqual([0, 3]);
      await ada.winDaily();
      expect((await ada.slash('streaks')).text).toBe('Server streak: 1 (best 3)\n<@ada> 1 (best 3)');
    });

    test("only a member's first channel daily counts, and the bot says so", async () => {
      const { ada, member } = await openCommunity(dialect);
      await ada.start();
      await ada.guess('stain');
      const inThread = member('ada', { channel: 'thread' });
      expect((await inThread.start()).text).toContain('Just for fun for <@ada>');
      expect((await inThread.guess('edict')).text).toContain('Just for fun for <@ada>');
      expect(await ada.streaks()).toEqual({ server: [0, 0], own: [0, 0] });

      await member('ben').guess('edict');
      expect(await ada.streaks()).toEqual({ server: [1, 1], own: [1, 1] });
    });

    test('practice, onlookers and other servers win nothing, and a day is won once', async () => {
      const { ada, ben, member } = await openCommunity(dialect);
      await ben.start({ mode: 'practice' });
      await ben.guess('edict');
      await ben.start();
      await ada.guess('edict');
      await ada.winSolo();
      expect([(await ada.streaks()).own, (await ben.streaks()).own]).toEqual([
        [1, 1],
        [0, 0],
      ]);
      expect(await member('ada', { server: 'other', channel: 'far' }).streaks()).toEqual({
        server: [0, 0],
        own: [0, 0],
      });
    });

    test("a long list is cut, and always has the asker's line", async () => {
      const { member } = await openCommunity(dialect);
      for (let n = 10; n < 40; n += 1) await member(`m${n}`).winSolo();
      const lines = (await member('m39').slash('streaks')).text.split('\n');
      expect(lines).toHaveLength(18);
      expect(lines.slice(-2)).toEqual(['<@m39> 1 (best 1)', 'and 14 more members']);
    });
  });
});
