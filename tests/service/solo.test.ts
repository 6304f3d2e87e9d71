import { describe, expect, test } from 'vitest';
import { HOUR } from '../../src/game/calendar.js';
import { labels, LOST, MISSES, openCommunity, WON } from '../support/community.js';
import { DIALECTS } from '../support/databases.js';

describe.for(DIALECTS)('on %s', (dialect) => {
  test("a solo game is private, one member's own, and apart from the channel's", async () => {
    const { ada, ben, member } = await openCommunity(dialect);
    expect(await ada.solo('stain')).toMatchObject({
      visibility: 'private',
      text: expect.stringContaining('`_ [t] _ [i] _`'),
    });
    expect((await ada.guess('edict')).text).toContain('No game is running');
    expect((await ben.slash('board')).text).toContain('No game is running');
    expect((await ben.solo()).text).not.toContain('stain');
    expect((await member('ada', { channel: 'elsewhere' }).solo('edict')).text).toMatch(
      /stain[^]*Congrats[^]*streak is at 1 day/,
    );
    expect((await ada.solo('pearl')).text).toContain("finished today's solo word");
    expect((await ada.solo()).text).toContain(WON);
  });

  test('the rules can change until the first guess', async () => {
    const { ada } = await openCommunity(dialect);
    await ada.solo('go', { rules: 'hard' });
    expect((await ada.solo()).text).not.toContain('hard rules');
    await ada.solo(undefined, { rules: 'hard' });
    expect((await ada.solo('light')).text).toContain('hard rules');
    expect((await ada.solo('round', { rules: 'standard' })).text).toContain("fixed this game's rules as hard");
    expect((await ada.solo('round')).text).toContain('Hard rules: letter 5 must be T.');
  });

  test('Share posts the grid once, with no letters', async () => {
    const { ada, ben, posts } = await openCommunity(dialect);
    await ada.solo('light', { rules: 'hard' });
    const end = await ada.solo('edict');
    expect((await ben.press(end, 'Share')).text).toContain('That button belongs');
    const replies = await Promise.all([ada.press(end, 'Share'), ada.press(end, 'Share')]);
    expect(replies.map(({ text }) => text).sort()).toEqual([
      'Shared, without any letters.',
      'You have already shared this game.',
    ]);
    expect(posts.map(({ text }) => text)).toEqual([
      '<@ada> played the solo Wordle of 10 Jan: 2/6*\n⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩',
    ]);
    expect(JSON.stringify(posts)).not.toMatch(/light|edict/);
    expect(labels(await ada.solo())).toEqual(['Analyze', 'Home']);
  });

  test("a loss is shared as X/6 in the server's style, and a failed post can be tried again", async () => {
    const { ada, boss, poster, posts } = await openCommunity(dialect);
    await boss.admin('settings', { style: 'spoken' });
    let end;
    for (const word of MISSES) end = await ada.solo(word);
    expect(end.text).toContain(LOST);
    poster.outcomes.push('no-permission');
    expect((await ada.press(end, 'Share')).text).toContain('I lack the permission');
    await ada.press(end, 'Share');
    expect(posts[0].text).toContain('X/6\nGuess 1: 0 correct, 2 elsewhere.');
  });

  test("in the grace hour it is still yesterday's game, and today's follows", async () => {
    const { ada, setTime } = await openCommunity(dialect);
    await ada.solo('stain');
    setTime('2027-01-11T00:30:00Z');
    expect((await ada.solo('light')).text).toContain("This is yesterday's word");
    expect((await ada.solo('edict')).text).toContain("Today's word is open");
    await ada.winSolo();
    expect((await ada.streaks()).own).toEqual([2, 2]);
  });

  test("a guess meant for a game that ran out is not spent on today's", async () => {
    const { ada, setTime } = await openCommunity(dialect);
    const old = await ada.solo('stain');
    const form = await ada.press(old, 'Guess');
    setTime('2027-01-11T01:00:00Z');
    expect((await ada.press(old, 'Guess')).text).toMatch(/ran out of time[^]*The word was edict/);
    expect((await ada.solo('edict')).text).toMatch(/ran out of time[^]*The word was edict[^]*not spent[^]*6 guesses/);
    expect((await ada.submit(form, { word: 'edict' })).text).toContain('a game that is over');
  });

  test("a guess that comes a day after the last one is played in today's game", async () => {
    const { ada, wait } = await openCommunity(dialect);
    await ada.solo('stain');
    wait(24 * HOUR);
    expect((await ada.solo('edict')).text).toMatch(/ran out of time[^]*Congrats/);
  });

  describe('analysis', () => {
    const words = ['edict', 'evict', 'pearl', 'towel'];

    test('a running game is never analysed, and a solo one only for its player', async () => {
      const { ada, ben } = await openCommunity(dialect, { words: ['edict'] });
      const running = await ada.solo('stain');
      await ada.start();
      await ada.guess('light');
      expect((await ada.slash('analyze')).text).toContain('no finished game');
      expect((await ada.control(running.buttons[0].id.replace('own-guess', 'analyze'))).text).toContain(
        'no finished game',
      );

      const end = await ada.solo('edict');
      expect(await ada.slash('analyze')).toMatchObject({
        visibility: 'private',
        text: expect.stringContaining('`STAIN` · A weak opener\n-# Only `EDICT` fitted'),
      });
      expect((await ben.press(end, 'Analyze')).text).not.toContain('edict');
      expect((await ben.slash('analyze')).text).not.toContain('edict');
    });

    test("a channel game's analysis credits each guess, and names the few words left", async () => {
      const { ada, ben, member } = await openCommunity(dialect, { words });
      await member('cy').submit(await member('cy').slash('challenge'), { word: 'evict' });
      await ada.guess('light');
      const end = await ben.guess('evict');
      const analysis = await ada.slash('analyze');
      expect(analysis.visibility).toBe('public');
      expect(analysis.text).toContain(
        '`LIGHT` <@ada> · A weak opener\n`EDICT` would have told all 4 possible words apart.\n-# The hint left 2 of 4 words.',
      );
      const details = await ben.press(analysis, 'Details');
      expect(details.visibility).toBe('private');
      expect(details.text).toMatch(
        /`light` <@ada> · skill \d+ · luck \d+\n4 words → 2: `edict evict`\nExpected 2\.25, best `\w+` 1\.75 \(proven\)/,
      );
      expect(details.text).toMatch(/`evict` <@ben>.*\n2 words → solved\nExpected 1\.50, the best move \(proven\)/);
      expect(await ben.press(end, 'Analyze')).toMatchObject({ visibility: 'private', text: analysis.text });
    });

    test('an adversarial game is not rated for luck', async () => {
      const { ada } = await openCommunity(dialect, { words });
      await ada.start({ mode: 'adversarial' });
      await ada.guess('light');
      await ada.slash('giveup');
      const { text } = await ada.press(await ada.slash('analyze'), 'Details');
      expect(text).toContain('against an adversary');
      expect(text).not.toMatch(/luck \d/);
    });

    test('a full queue gets a clear reply', async () => {
      const { ada } = await openCommunity(dialect, { coachLimits: { workers: 1, queue: 0 } });
      await ada.winSolo();
      const replies = await Promise.all([ada.slash('analyze'), ada.slash('analyze')]);
      expect(replies.filter(({ text }) => text.includes('The coach is busy'))).toHaveLength(1);
    });
  });
});
