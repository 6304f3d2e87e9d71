import { describe, expect, test } from 'vitest';
import { labels, openCommunity, revealed } from '../support/community.js';
import { DIALECTS } from '../support/databases.js';

describe.for(DIALECTS)('on %s', (dialect) => {
  test("hard rules are a member's default for solo and practice, until an option says otherwise", async () => {
    const { ada, ben } = await openCommunity(dialect);
    await ada.solo();
    await ada.slash('preferences', { hard: true });
    for (const path of ['solo', 'practice']) {
      await ada.slash(path, { word: 'stain' });
      expect((await ada.slash(path, { word: 'round' })).text).toContain('Hard rules:');
    }
    expect((await ada.start()).text).not.toContain('hard');
    await ben.slash('preferences', { hard: true });
    await ben.solo('stain', { rules: 'standard' });
    expect((await ben.solo('round')).text).toContain('4 guesses left');
  });

  test("board shows the latest private game, unless the channel's is running", async () => {
    const { ada, ben, wait } = await openCommunity(dialect);
    await ada.solo('stain');
    wait(1000);
    await ada.slash('practice', { word: 'light' });
    expect(await ada.slash('board')).toMatchObject({ visibility: 'private', text: expect.stringContaining('light') });
    await ben.start();
    expect((await ada.slash('board')).text).toContain('Daily Wordle');
  });

  test('giveup ends private practice at once, and the solo word only after asking', async () => {
    const { ada, ben, wait } = await openCommunity(dialect);
    await ada.solo('stain');
    wait(1000);
    await ada.slash('practice', { word: 'light' });
    const practice = await ada.slash('giveup');
    expect([practice.visibility, revealed(practice)]).toEqual(['private', 'edict']);

    const question = await ada.slash('giveup');
    expect([question.visibility, labels(question), revealed(question)]).toEqual([
      'private',
      ['Give up', 'Keep playing'],
      undefined,
    ]);
    expect(revealed(await ben.press(question, 'Give up'))).toBeUndefined();
    expect((await ada.slash('board')).text).toContain('5 guesses left');
    expect(await ada.press(question, 'Give up')).toMatchObject({
      visibility: 'private',
      replaces: true,
      text: expect.stringContaining('edict'),
    });
    expect((await ada.slash('today')).text).toContain('X/6 <@ada>');
  });

  test('a solo word that is given up before any guess is lost all the same', async () => {
    const { ada } = await openCommunity(dialect);
    await ada.solo();
    await ada.press(await ada.slash('giveup'), 'Give up');
    expect((await ada.solo('edict')).text).toContain("finished today's solo word");
    expect((await ada.slash('today')).text).toContain('X/6 <@ada>');
  });
});

test("the button asks before it gives up the channel's game, and then ends only that one", async () => {
  const { ada } = await openCommunity('sqlite');
  await ada.start({ mode: 'practice' });
  const question = await ada.control('give-up');
  expect(await ada.press(question, 'Give up')).toMatchObject({ visibility: 'public', replaces: false });
  await ada.start({ mode: 'practice' });
  expect((await ada.press(question, 'Give up')).text).toContain('a game that is over');
});

test('giveup asks whenever another game may be meant', async () => {
  const { ada, ben, boss, wait } = await openCommunity('sqlite');
  for (const member of [ada, boss]) await member.slash('practice', { word: 'stain' });
  await ben.start();
  expect(labels(await boss.slash('giveup'))).toEqual(['My practice game', "The channel's game", 'Keep playing']);
  expect(labels(await ada.slash('giveup'))).toEqual(['Give up', 'Keep playing']);
  await ben.guess('edict');
  expect(labels(await ada.slash('giveup'))).toEqual(['Give up', 'Keep playing']);
  wait(6 * 60_000);
  expect(revealed(await ada.slash('giveup'))).toBe('edict');
});

test('a preference for hard rules leaves alone a game that was given other rules', async () => {
  const { ada } = await openCommunity('sqlite');
  await ada.slash('practice', { rules: 'simple' });
  await ada.slash('preferences', { hard: true });
  expect((await ada.slash('practice')).text).toContain('simple rules');
});
