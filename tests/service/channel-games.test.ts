import { describe, expect, test } from 'vitest';
import { MINUTE } from '../../src/game/calendar.js';
import { labels, LOST, MISSES, openCommunity, revealed, WON } from '../support/community.js';
import { DIALECTS } from '../support/databases.js';
import { SLUR } from '../support/slur.js';

const refusal = (text) => ({ visibility: 'private', text: expect.stringContaining(text) });

describe.for(DIALECTS)('on %s', (dialect) => {
  describe('guessing', () => {
    test('each reply shows the whole board, and a win ends with the definition', async () => {
      const { ada, ben } = await openCommunity(dialect);
      await ada.start();
      await ada.guess('stain');
      expect(await ben.guess(' LIGHT ')).toMatchObject({
        visibility: 'public',
        text: [
          '**Daily Wordle** · 10 Jan',
          '`stain` `_ [t] _ [i] _` <@ada>',
          '`light` `_ [i] _ _ t` <@ben>',
          '4 guesses left.',
          'Ruled out: `a g h l n s`\nUntried: `b c d e f j k m o p q r u v w x y z`',
        ].join('\n'),
      });
      expect((await ben.guess('edict')).text).toContain(`${WON}\n> edict: a formal`);
    });

    test('refusals are private, come in order, and cost nothing', async () => {
      const { ada } = await openCommunity(dialect, { dictionary: [...MISSES, SLUR] });
      expect(await ada.guess('stain')).toMatchObject(refusal('`/wordle start`'));
      await ada.start({ rules: 'hard', dictionary: true });
      await ada.guess('light');
      expect(await ada.guess('hi!')).toMatchObject(refusal('Your guess must be 5 letters long.'));
      expect(await ada.guess('what?')).toMatchObject(refusal('Your guess must only contain letters of the alphabet.'));
      expect(await ada.guess('abcde')).toMatchObject(refusal('not in the dictionary'));
      expect(await ada.guess('round')).toMatchObject(refusal('letter 5 must be T'));
      expect(await ada.guess('LIGHT')).toMatchObject(refusal('already been guessed'));
      expect(await ada.guess(SLUR)).toMatchObject({
        visibility: 'private',
        text: "I won't repeat that word. Please choose another.",
      });
      expect((await ada.slash('board')).text).toContain('5 guesses left.');
    });

    test.for([
      ['standard', '`_ o _ _ l`'],
      ['simple', '`[l] o _ _ l`'],
      ['hidden-word', '`+O**L`'],
    ])('%s rules mark loyal against towel as %s', async ([rules, feedback]) => {
      const { ada } = await openCommunity(dialect, { words: ['towel'] });
      await ada.start({ rules });
      expect((await ada.guess('loyal')).text).toContain(feedback);
    });

    test('of twelve guesses at once, exactly six count', async () => {
      const { ada, member } = await openCommunity(dialect);
      await ada.start();
      const replies = await Promise.all([...'abcdefghijkl'].map((letter) => member(letter).guess(`${letter}zzzz`)));
      const counted = replies.filter(({ visibility }) => visibility === 'public');
      expect(counted.map(({ text }) => text.match(/zzzz/g).length).sort()).toEqual([1, 2, 3, 4, 5, 6]);
      expect(counted.filter(({ text }) => text.includes(`${LOST}\nThe word was edict.`))).toHaveLength(1);
    });

    test('an interaction delivered twice acts once, even one that was refused', async () => {
      const { ada, router } = await openCommunity(dialect);
      const early = ada.request({ type: 'command', path: 'wordle guess', options: { word: 'light' } });
      await router.route(early).run();
      await ada.start();
      const guess = ada.request({ type: 'command', path: 'wordle guess', options: { word: 'stain' } });
      const replies = await Promise.all([guess, guess, early].map((request) => router.route(request).run()));
      expect(replies.map(({ outcome }) => outcome)).toEqual(['answered', 'duplicate', 'duplicate']);
      expect((await ada.slash('board')).text).toContain('5 guesses left.');
    });

    test('a cooldown holds one member back, and not the others', async () => {
      const { ada, ben, boss, wait } = await openCommunity(dialect);
      await boss.admin('settings', { cooldown: 30 });
      await ada.start();
      await ada.guess('stain');
      wait(29_000);
      expect(await ada.guess('light')).toMatchObject(refusal('cooldown'));
      expect((await ben.guess('merit')).visibility).toBe('public');
      wait(1000);
      expect((await ada.guess('light')).visibility).toBe('public');
      await ada.winSolo(3);
    });

    test('editing the list changes no game', async () => {
      const { ada, location } = await openCommunity(dialect);
      await ada.start({ dictionary: true });
      const edited = await openCommunity(dialect, { location, words: ['pearl'] });
      expect((await edited.ada.guess('edict')).text).toContain(WON);
    });
  });

  describe('starting', () => {
    test('asking again shows the running game, and a finished daily offers practice', async () => {
      const { ada, ben } = await openCommunity(dialect);
      await Promise.all([ada.start(), ben.start()]);
      await ada.guess('stain');
      expect((await ben.start()).text).toMatch(/already running[^]*stain/);
      await ada.guess('edict');
      const over = await ben.start();
      expect(over).toMatchObject(refusal(`<t:${Date.UTC(2027, 0, 11) / 1000}:R>`));
      expect(await ben.guess('light')).toEqual(over);
      expect((await ben.press(over, 'Practice')).text).toContain('**Private practice**');
    });

    test('a length or seed means practice, and the daily refuses them', async () => {
      const words = ['edict', 'pearl', 'towel', 'depth', 'enact', 'planet'];
      const { ada, member } = await openCommunity(dialect, { words });
      expect(await ada.start({ mode: 'daily', seed: 1 })).toMatchObject(refusal('no length or seed'));
      expect(await ada.start({ length: 7 })).toMatchObject(refusal('Choose 5 or 6'));
      expect(await ada.start({ length: 9 })).toMatchObject(refusal('from 4 to 8'));
      expect((await ada.start({ length: 6 })).text).toMatch(/Practice[^]*6 letters/);
      expect(await ada.guess('stain')).toMatchObject(refusal('Your guess must be 6 letters long.'));

      const wordOf = async (channel, seed) => {
        const player = member('cy', { channel });
        await player.start({ seed });
        return revealed(await player.slash('giveup'));
      };
      for (const seed of [0, 7, -3]) expect(await wordOf('one', seed)).toBe(await wordOf('two', seed));
    });

    test("the server's dictionary setting binds dailies, and is only a default for practice", async () => {
      const { ada, ben, boss } = await openCommunity(dialect);
      await boss.admin('settings', { dictionary: true });
      expect((await ada.start({ dictionary: false })).text).toContain('dictionary setting applies');
      expect(await ada.guess('abcde')).toMatchObject(refusal('dictionary'));
      expect(await ben.solo('abcde')).toMatchObject(refusal('dictionary'));
      await ada.start({ mode: 'practice', dictionary: false });
      expect((await ada.guess('abcde')).visibility).toBe('public');
    });

    test('another kind takes over only from an idle game, and the daily resumes whole', async () => {
      const { ada, ben, wait } = await openCommunity(dialect);
      await ada.start();
      expect(await ben.start({ mode: 'practice' })).toMatchObject(refusal('Someone else is playing the daily'));
      wait(5 * MINUTE);
      await ada.guess('stain');
      wait(10 * MINUTE - 1);
      expect((await ben.start({ mode: 'practice' })).visibility).toBe('private');
      wait(1);
      const practice = await ben.start({ mode: 'practice' });
      expect(practice.text).toContain('The daily is set aside.');
      expect(practice.text).not.toContain('edict');

      await ben.guess('light');
      expect((await ben.start()).text).toMatch(
        /made way for another game\.\nThe word was edict\.[^]*`stain`[^]*5 guesses left/,
      );
      expect(await ben.start({ mode: 'practice' })).toMatchObject(refusal('Someone else'));
    });

    test('with the daily set aside and nothing running, a guess says how to resume', async () => {
      const { ada } = await openCommunity(dialect);
      await ada.start();
      await ada.start({ mode: 'practice' });
      await ada.slash('giveup');
      expect(await ada.guess('stain')).toMatchObject(refusal('`/wordle start` resumes it'));
    });

    test('asking for a finished daily leaves the running game alone', async () => {
      const { ada } = await openCommunity(dialect);
      await ada.winDaily();
      await ada.start({ mode: 'practice' });
      expect(await ada.start()).toMatchObject(refusal('join the practice game'));
      expect((await ada.guess('stain')).visibility).toBe('public');
    });
  });

  test('giving up takes Manage Messages, or for other games than the daily being the starter', async () => {
    const { ada, ben, boss } = await openCommunity(dialect);
    await ada.start();
    expect(await ada.slash('giveup')).toMatchObject(refusal('Manage Messages'));
    expect((await boss.slash('giveup')).text).toContain(LOST);
    await ada.start({ mode: 'practice' });
    expect(await ben.slash('giveup')).toMatchObject(refusal('started this game'));
    expect(revealed(await ada.slash('giveup'))).toBe('edict');
    expect(await ben.slash('board')).toMatchObject(refusal('**Practice**'));
  });

  describe('buttons', () => {
    test('Play again keeps the options, and an old board never guesses in the new game', async () => {
      const { ada } = await openCommunity(dialect, { words: ['edict', 'planet'] });
      const old = await ada.start({ length: 6, rules: 'hard' });
      const form = await ada.press(old, 'Guess');
      const end = await ada.submit(form, { word: 'planet' });
      expect(labels(end)).toEqual(['Play again', 'Analyze', 'Home']);
      expect((await ada.press(end, 'Play again')).text).toMatch(/hard rules[^]*6 letters/);

      expect(await ada.press(old, 'Guess')).toMatchObject(refusal('a game that is over'));
      expect(await ada.submit(form, { word: 'planet' })).toMatchObject(refusal('a game that is over'));
      expect((await ada.slash('board')).text).toContain('6 guesses');
    });

    test('an unknown button or option is named as such', async () => {
      const { ada } = await openCommunity(dialect);
      expect(await ada.control('retired:1')).toMatchObject(refusal("don't know that command or button"));
      expect(await ada.start({ rules: 'easy' })).toMatchObject(
        refusal('`rules` must be standard, hard, simple or hidden-word'),
      );
      expect(await ada.slash('guess')).toMatchObject(refusal('needs `word`'));
      expect(await ada.slash('board', { word: 'x' })).toMatchObject(refusal('takes no options'));
    });
  });

  describe('a challenge', () => {
    const set = async (author, word, clue = '') => author.submit(await author.slash('challenge'), { word, clue });

    test('is posted without its word, bars its author, and counts for no streak', async () => {
      const { ada, ben, posts } = await openCommunity(dialect);
      expect((await set(ada, ' Planet ', "`it's`\n@everyone **big**\0")).visibility).toBe('private');
      expect(posts[0].text).toContain("Clue: `ˋit'sˋ @everyone **big**`\n6 letters");
      expect(JSON.stringify(posts)).not.toMatch(/planet/i);
      expect(await ada.guess('planet')).toMatchObject(refusal('You set this challenge'));
      expect(await ada.press(posts[0], 'Guess')).toMatchObject(refusal('You set this challenge'));
      expect(await set(ben, 'other')).toMatchObject(refusal('yours was not set.\n\n**Challenge** · by <@ada>'));
      expect((await ben.guess('planet')).text).toContain(WON);
      expect(await ben.streaks()).toEqual({ server: [0, 0], own: [0, 0] });
    });

    test.for([
      ['cat', '', '4 to 8 letters'],
      ['two word', '', '4 to 8 letters'],
      [SLUR, '', "won't repeat"],
      ['planet', `a ${SLUR}`, "won't repeat"],
      ['planet', 'PLANETS!', 'give it away'],
      ['planet', 'x'.repeat(101), 'at most 100'],
    ])('bad input %# is refused, and leaves the running game alone', async ([word, clue, cause]) => {
      const { ada, posts } = await openCommunity(dialect);
      await ada.start({ mode: 'practice' });
      expect(await set(ada, word, clue)).toMatchObject(refusal(cause));
      expect(posts).toEqual([]);
      expect((await ada.guess('edict')).text).toContain(WON);
    });

    test('is refused in a direct message, where nobody could guess', async () => {
      const { member } = await openCommunity(dialect);
      expect(await member('ada', { scope: 'bot-dm' }).slash('challenge')).toMatchObject(refusal('set it in a server'));
    });

    test('that cannot be posted tells its author what to do', async () => {
      const { ada, poster } = await openCommunity(dialect);
      poster.outcomes.push('no-permission');
      expect(await set(ada, 'planet')).toMatchObject(refusal('could not post it here'));
    });
  });

  test('an adversarial game dodges for up to twelve guesses, survives a restart, and counts for no streak', async () => {
    const words = [...'bcdfhjklmnprs'].map((letter) => `${letter}ight`);
    const { ada, location } = await openCommunity(dialect, { words });
    expect(await ada.start({ mode: 'adversarial', seed: 1 })).toMatchObject(refusal('takes no seed'));
    await ada.start({ mode: 'adversarial' });
    for (const word of words.slice(0, 11)) expect((await ada.guess(word)).text).toContain(`\`${word}\` \`_ i g h t\``);
    const restarted = await openCommunity(dialect, { words, location });
    expect(revealed(await restarted.ada.guess('right'))).toBe('sight');

    const single = await openCommunity(dialect);
    await single.ada.start({ mode: 'adversarial' });
    expect((await single.ada.guess('edict')).text).toContain(WON);
    expect((await single.ada.streaks()).own).toEqual([0, 0]);
  });
});
