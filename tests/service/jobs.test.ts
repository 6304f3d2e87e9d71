import { describe, expect, test, vi } from 'vitest';
import { MINUTE } from '../../src/game/calendar.js';
import { openCommunity } from '../support/community.js';
import { DIALECTS } from '../support/databases.js';

describe.for(DIALECTS)('on %s', (dialect) => {
  test.for([
    { when: 'within its lease', waitMs: 1000, overtaken: false },
    { when: 'after its lease', waitMs: 20_000, overtaken: false },
    { when: 'after its lease, which another run has taken over', waitMs: 20_000, overtaken: true },
  ])('a change that comes during an edit, $when, ends up on the card', async ({ waitMs, overtaken }) => {
    const { ada, poster, scheduler, wait } = await openCommunity(dialect);
    const card = await ada.slash('race');
    const board = await ada.press(card, 'Join');
    await ada.submit(await ada.press(board, 'Guess'), { word: 'edict' });
    const shown = [];
    vi.spyOn(poster, 'edit').mockImplementation(async (_, { text }) => (shown.push(text), { found: true }));
    vi.spyOn(poster, 'editReply')
      .mockImplementation(async (_, { text }) => (shown.push(text), { found: true, messageId: '1' }))
      .mockImplementationOnce(async (_, { text }) => {
        wait(waitMs);
        await ada.press(card, 'End race');
        if (overtaken) await scheduler.tick();
        shown.push(text);
        return { found: true, messageId: '1' };
      });
    await scheduler.tick();
    expect(shown.at(-2)).not.toContain('edict');
    expect(shown.at(-1)).toContain('edict');
  });

  test('a live card that may have arrived, where the bot cannot look, is not posted again', async () => {
    const { ada, ben, boss, poster, posts, scheduler, wait } = await openCommunity(dialect);
    await boss.admin('recap', { live: true });
    await ada.winSolo();
    poster.outcomes.push('unknown');
    poster.silent = false;
    await scheduler.tick();
    wait(3 * MINUTE);
    await scheduler.tick();
    await ben.winSolo();
    wait(MINUTE);
    await scheduler.tick();
    expect(posts).toEqual([]);
  });
});
