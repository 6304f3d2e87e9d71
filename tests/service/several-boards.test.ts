import { describe, expect, test } from 'vitest';
import { toPayload } from '../../src/discord/outgoing.js';
import { STYLES } from '../../src/game/view.js';
import { TRANSLATIONS } from '../../src/i18n/translator.js';
import { DIALECTS } from '../support/databases.js';
import { labels, LOST, MISSES, openCommunity, WON } from '../support/community.js';

const FOUR = ['edict', 'pearl', 'towel', 'vouch'];
const EIGHT = [...FOUR, 'abbey', 'flock', 'gusty', 'nymph'];
const MORE_MISSES = [...MISSES, 'fjord', 'quick', 'jumbo'];

const wordsOf = (reply) => /The words? w(?:as|ere) (.*)\./.exec(reply.text)[1].split(/, | and /);

async function giveUp(member) {
  const asked = await member.slash('giveup');
  return asked.text.includes(LOST) ? asked : member.use(asked, asked.buttons[0].id);
}

/** A daily's words, from a member who gives it up. */
async function peek(community, boards) {
  const scout = community.member(`scout${boards}`);
  await scout.solo(undefined, { boards });
  return wordsOf(await giveUp(scout));
}

describe.for(DIALECTS)('on %s', (dialect) => {
  test('a guess goes to every board that is not solved, and the last word found wins', async () => {
    const { ada, ben } = await openCommunity(dialect, { words: FOUR });
    expect((await ada.start({ boards: 4 })).text).toMatch(/Practice.*\n5 letters, 9 guesses/);
    const first = await ben.guess('stain');
    for (const feedback of ['_ [t] _ [i] _', '_ _ a _ _', '_ [t] _ _ _', '_ _ _ _ _'])
      expect(first.text).toContain(`\`stain\` \`${feedback}\``);
    await ada.guess('pearl');
    const third = await ben.guess('light');
    expect(third.text.match(/`light`/g)).toHaveLength(3);
    expect(third.text.match(/Ruled out/g)).toHaveLength(3);
    expect(third.text).toMatch(/Guesses by <@ben> and <@ada>\n6 guesses left/);
    expect((await ben.guess('pearl')).text).toContain('already been guessed');
    for (const word of ['edict', 'towel']) expect((await ada.guess(word)).text).not.toContain(WON);
    const won = await ada.guess('vouch');
    expect(won.text).toMatch(/Congrats.*\nScore: 17 /);
    expect(labels(won)).toEqual(['Play again', 'Home']);
    expect((await ada.press(won, 'Play again')).text).toContain('4 words to find');
  });

  test.for([
    [2, 7],
    [4, 9],
  ])('%i boards allow %i guesses, and a loss gives every word', async ([boards, guesses]) => {
    const { ada } = await openCommunity(dialect, { words: FOUR.slice(0, boards) });
    await ada.slash('practice', { boards });
    for (const word of MORE_MISSES.slice(0, guesses - 1))
      expect((await ada.slash('practice', { word })).text).not.toContain(LOST);
    expect(wordsOf(await ada.slash('practice', { word: 'zebra' })).sort()).toEqual(FOUR.slice(0, boards));
  });

  test('the dailies share no word, even when they are dealt at once, and everyone has the same', async () => {
    const community = await openCommunity(dialect, { words: EIGHT });
    for (const date of ['10', '11', '12', '13']) {
      community.setTime(`2027-01-${date}T12:00:00Z`);
      const dealt = await Promise.all([1, 2, 4].map((boards) => peek(community, boards)));
      await community.boss.start();
      const channel = wordsOf(await community.boss.slash('giveup'));
      expect([...dealt.flat(), ...channel].sort()).toEqual(EIGHT.toSorted());
      await community.ada.solo(undefined, { boards: 4 });
      expect(wordsOf(await giveUp(community.ada))).toEqual(dealt[2]);
    }
  });

  test('the double is a game of its own, scored by the sum of its turns', async () => {
    const community = await openCommunity(dialect, { words: EIGHT });
    const { ada, ben, posts } = community;
    const [left, right] = await peek(community, 2);
    let board;
    for (const word of ['stain', right, 'light', left]) board = await ada.solo(word, { boards: 2 });
    expect(board.text).toMatch(/Score: 6 \(4\+2\)[^]*Your Double streak is at 1 day/);
    for (const word of [left, right]) await ben.solo(word, { boards: 2 });

    expect(await ada.streaks()).toEqual({ server: [0, 0], own: [0, 0] });
    expect((await ada.slash('streaks', { game: 'double' })).text).toContain('<@ada> 1 (best 1)');
    expect((await ada.slash('leaderboard')).text).toContain('no rank yet');
    const ranks = await ada.slash('leaderboard', { game: 'double', by: 'average' });
    expect(ranks.text).toMatch(/<@ben>.*3\.00[^]*<@ada>.*6\.00[^]*<@scout2>.*14\.00/);
    expect((await ada.slash('stats')).text).toMatch(/Double\*\*\n1 played · 100% won · mean win 6\.0 · best score 6/);
    expect((await ada.slash('play')).text).toContain('Double · score 6 ✅ · 🔥 1');
    expect((await ada.solo('stain', { boards: 2 })).text).toContain("You have finished today's Double");

    await ada.press(board, 'Share');
    expect(posts[0].text).toMatch(/^<@ada> played the Double of 10 Jan: 6 \(4\+2\)\n/);
    expect(posts[0].text).not.toMatch(new RegExp(`stain|light|${left}|${right}`));
    expect((await community.member('cy').use(posts[0], posts[0].buttons[0].id)).text).toContain('**Double**');
    expect((await ada.press(board, 'Share')).text).toContain('already shared');
  });

  test('a daily that runs out of time is a loss, and deleting data gives no second try', async () => {
    const community = await openCommunity(dialect, { words: EIGHT });
    const { ada, ben } = community;
    for (const member of [ada, ben]) await member.solo('stain', { boards: 4 });
    await ben.press(await ben.slash('data delete'), 'Delete');
    expect((await ben.solo(undefined, { boards: 4 })).text).toContain('before you deleted');
    expect((await ben.solo()).text).toContain('Solo Wordle');
    expect((await ben.slash('today')).text).toMatch(/Quadruple · .*<@ada>/);
    community.setTime('2027-01-11T01:00:00Z');
    const next = await ada.solo('light', { boards: 4 });
    expect(next.text).toMatch(/Quadruple of 10 Jan ran out of time[^]*The words were[^]*not spent your guess/);
    expect((await ada.slash('stats', { game: 'quadruple' })).text).toContain('1 played · 0% won');
  });

  test('a race of two boards ranks by guesses, and its rematch has two', async () => {
    const { ada, ben } = await openCommunity(dialect, { words: FOUR.slice(0, 2) });
    const card = await ada.slash('race', { boards: 2, opponent: 'ben' });
    for (const [racer, words] of [
      [ada, ['stain', 'edict', 'pearl']],
      [ben, MORE_MISSES.slice(0, 7)],
    ]) {
      let board = await racer.press(card, 'Join');
      for (const word of words) board = await racer.submit(await racer.press(board, 'Guess'), { word });
    }
    const final = await ada.press(card, 'Join');
    expect(final.text).toMatch(/2 boards[^]*The words were[^]*<@ada> 3\/7[^]*<@ben> X\/7/);
    expect((await ben.press(final, 'Rematch')).text).toContain('2 boards');
  });
});

test('a word without `boards` is never spent on a daily that may not be the one meant', async () => {
  const community = await openCommunity('sqlite', { words: EIGHT });
  const { ada, ben } = community;
  const later = (act) => (community.wait(1000), act());
  const CHOICE = ['My Double', 'My solo game'];
  await ada.solo('stain', { boards: 2 });
  expect(labels(await later(() => ada.solo('light')))).toEqual(CHOICE);
  const asked = await later(() => ada.solo('light'));
  expect((await ada.slash('board')).text).toContain('Double');
  expect((await later(() => ada.press(asked, 'My Double'))).text).toMatch(/Double[^]*5 guesses left/);
  expect((await later(() => ada.press(asked, 'My solo game'))).text).toMatch(/Solo Wordle[^]*5 guesses left/);
  expect((await later(() => ada.solo('round'))).text).toMatch(/Solo Wordle[^]*4 guesses left/);
  await later(() => ada.solo(undefined, { boards: 2 }));
  expect(labels(await later(() => ada.solo('merit')))).toEqual(CHOICE);

  for (const word of MISSES) await ben.solo(word);
  await later(() => ben.solo(undefined, { boards: 4 }));
  expect((await later(() => ben.solo('stain'))).text).toMatch(/Quadruple[^]*8 guesses left/);
});

test('a word with a `language` and no `boards` goes only to a daily in that language', async () => {
  const { ada, ben, wait } = await openCommunity('sqlite', { words: EIGHT });
  const later = (act) => (wait(1000), act());
  for (const word of MISSES) await ada.solo(word);
  await later(() => ada.solo(undefined, { boards: 2 }));
  expect((await later(() => ada.solo('gatos', { language: 'es' }))).text).toMatch(/Solo Wordle[^]*Spanish/);
  expect((await later(() => ada.solo(undefined, { boards: 2 }))).text).not.toMatch(/gatos/i);

  await ben.solo('stain');
  await later(() => ben.solo(undefined, { boards: 4 }));
  await later(() => ben.solo(undefined, { boards: 2, language: 'es' }));
  const asked = await later(() => ben.solo('gatos', { language: 'es' }));
  expect(labels(asked)).toEqual(['My Double', 'My solo game']);
});

test('the button for the solo game keeps the language that was named', async () => {
  const { ada } = await openCommunity('sqlite', { words: EIGHT });
  await ada.solo(undefined, { boards: 2, language: 'es' });
  const asked = await ada.solo('gatos', { language: 'es' });
  expect((await ada.press(asked, 'My solo game')).text).toMatch(/Solo Wordle[^]*Spanish/);
});

test('a preference for hard rules leaves an untouched game of several boards as it is', async () => {
  const { ada } = await openCommunity('sqlite', { words: EIGHT });
  for (const path of ['solo', 'practice']) await ada.slash(path, { boards: 4 });
  await ada.slash('preferences', { hard: true });
  for (const path of ['solo', 'practice']) expect((await ada.slash(path, { boards: 4 })).text).not.toContain('hard');
});

test('the spoken style always says the latest guess', async () => {
  const { ada } = await openCommunity('sqlite', { words: FOUR.slice(0, 2) });
  await ada.slash('preferences', { style: 'spoken' });
  const { text } = await ada.slash('practice', { boards: 2, word: 'jumbo' });
  expect(text.match(/Guess 1: jumbo\. None of its letters/g)).toHaveLength(2);
});

test.for(TRANSLATIONS)("in %s, a manager's home card with a race fits Discord's 40 components", async (locale) => {
  const { member } = await openCommunity('sqlite', { words: EIGHT });
  const boss = member('boss', { admin: true, locale });
  for (const boards of [2, 4]) await boss.solo('stain', { boards });
  await boss.slash('race');
  const { components } = toPayload(await boss.slash('play')).body;
  expect(JSON.stringify(components).match(/"type":/g).length).toBeLessThanOrEqual(40);
});

test('hard rules, the adversary, the coach and the channel daily decline several boards, each with its reason', async () => {
  const { ada, ben } = await openCommunity('sqlite', { words: FOUR.slice(0, 3) });
  for (const path of ['start', 'practice', 'solo', 'race']) {
    expect((await ada.slash(path, { boards: 2, rules: 'hard' })).text).toContain('Hard rules need one board');
    expect((await ada.slash(path, { boards: 3 })).text).toContain('1, 2 or 4');
    expect((await ada.slash(path, { boards: 4 })).text).toContain('fewer than 4 words');
  }
  expect((await ada.start({ boards: 2, mode: 'adversarial' })).text).toContain('The adversary dodges');
  expect((await ada.start({ boards: 2, mode: 'daily' })).text).toContain("The channel's daily has one board");

  await ben.slash('preferences', { hard: true });
  expect((await ben.slash('practice', { boards: 2, word: 'stain' })).text).not.toContain('hard');
  await giveUp(ben);
  expect((await ben.slash('analyze')).text).toContain('only games of one board');
});

test('a seed gives the same words on the same boards', async () => {
  const { boss } = await openCommunity('sqlite', { words: EIGHT });
  const deal = async () => (await boss.start({ boards: 4, seed: 7 }), wordsOf(await boss.slash('giveup')));
  expect(await deal()).toEqual(await deal());
});

test('tiles stand side by side, and a board that is solved keeps the other in line', async () => {
  const { ada } = await openCommunity('sqlite', { words: FOUR.slice(0, 2) });
  await ada.slash('preferences', { style: 'tiles' });
  await ada.slash('practice', { boards: 2, word: 'pearl' });
  const { text } = await ada.slash('practice', { word: 'stain' });
  expect(text).toMatch(/➖➖➖➖➖ `stain` ⬛🟨⬛🟨⬛|⬛🟨⬛🟨⬛ `stain` ➖➖➖➖➖/u);
  expect(text.match(/Ruled out: .*/g)).toEqual([expect.stringContaining('`a l n p r s`')]);
});

test.for(STYLES)('in the style %s, the longest game of four boards loses nothing to a limit', async (style) => {
  const words = ['triangle', 'integral', 'relating', 'altering'];
  const { ada } = await openCommunity('sqlite', { words });
  await ada.slash('preferences', { style });
  let board = await ada.slash('practice', { boards: 4, length: 8 });
  for (let turn = 0; turn < 8; turn += 1) {
    board = await ada.slash('practice', { word: 'gnitrela'.slice(turn) + 'gnitrela'.slice(0, turn) });
    const { content, embeds } = toPayload(board).body;
    expect(content || embeds[0].description).toBe(board.text);
    expect(board.files.map(({ altText }) => altText.match(/Word \d/g).length)).toEqual(
      style === 'image' || style === 'letters' ? [4] : [],
    );
  }
  expect((await ada.press(board, 'Guess')).form.text.length).toBeLessThanOrEqual(4000);
});
