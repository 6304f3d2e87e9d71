import { describe, expect, test } from 'vitest';
import { COMMANDS } from '../../commands/index.js';
import { toModal, toPayload } from '../../src/discord/outgoing.js';
import { scoreGuess } from '../../src/game/feedback.js';
import { loadTranslator, TRANSLATIONS } from '../../src/i18n/translator.js';
import { wholeText } from '../../src/render/message.js';
import { renderHelp, TOPICS } from '../../src/render/screens/help.js';
import { loadLexicon } from '../../src/words/lexicon.js';
import { bundledFiles } from '../../src/words/pack.js';
import { buttonsOf, ENGLISH, labels, openCommunity } from '../support/community.js';
import { DIALECTS } from '../support/databases.js';
import { checkMessage, checkModal } from '../support/discord/limits.js';
import { explore } from '../support/explore.js';
import { share, TODAY, waysIn } from '../support/outside.js';

const nameOf = ({ id }) => id.split(':')[0];

describe.for(DIALECTS)('on %s', (dialect) => {
  test("home shows the member's day, with the next thing to do first, and no letter", async () => {
    const community = await openCommunity(dialect);
    const { ada, ben } = community;
    const fresh = await ada.slash('play');
    expect(fresh).toMatchObject({ visibility: 'private', isLayout: true, text: expect.stringContaining('No rank') });
    expect(labels(fresh)).toEqual(
      'Solo,Channel game,Paste,Double,Quadruple,Archive,Practice,Race,More games,Stats,Ranks,Season,Today,Badges,Records,Yesterday,Settings,Help'.split(
        ',',
      ),
    );

    await ben.winSolo(1);
    await ben.start();
    await ben.guess('stain');
    await ada.winSolo(4);
    await waysIn(community).paste(ada, share(TODAY, 3));
    const home = await ada.slash('play');
    expect(home.text).toMatch(/Streak: 1 \(best 1\)\n🏅 No. 2 this week, with 8 pts/u);
    expect(home.sections).toMatchObject([
      { text: expect.stringContaining('5 guesses left'), button: { label: 'Channel game', tone: 'primary' } },
      { text: expect.stringContaining('4/6'), button: { label: 'Solo' } },
      { text: expect.stringContaining('NYT Wordle `3/6`') },
    ]);
    expect(JSON.stringify(home)).not.toMatch(/edict|stain/);
  });

  test('a race comes first for whoever may join it, and then leads to their board until they finish', async () => {
    const { ada, ben, boss } = await openCommunity(dialect);
    await ada.slash('race', { opponent: 'ben' });
    expect(labels(await boss.slash('play'))[0]).toBe('Solo');
    const invited = await ben.slash('play');
    expect(invited.sections[0].text).toMatch(/Duel[^]*<@ada>/);
    expect(await ben.press(invited, 'Join')).toMatchObject({ visibility: 'private', replaces: undefined });
    const board = await ben.press(await ben.slash('play'), 'Your race');
    await ben.submit(await ben.press(board, 'Guess'), { word: 'edict' });
    expect(labels(await ben.slash('play'))[0]).toBe('Solo');
    await ben.slash('race');
    expect(labels(await boss.slash('play'))[0]).toBe('Join');
  });
});

test('a solo result that is voided is not shown as a win', async () => {
  const { ada, boss } = await openCommunity('sqlite');
  await ada.winSolo();
  await boss.admin('void', { member: 'ada' });
  expect((await ada.slash('play')).sections.at(-1).text).toContain('**Solo** · an admin has voided it');
});

test('a card that offered a running game never starts another', async () => {
  const { ada } = await openCommunity('sqlite');
  await ada.start({ mode: 'practice' });
  const home = await ada.slash('play');
  await ada.guess('edict');
  expect(await ada.press(home, 'Channel game')).toMatchObject({
    visibility: 'private',
    text: expect.stringContaining('Congrats'),
  });
});

test('Channel game starts the daily in public, and shows a running game in private', async () => {
  const { ada, ben } = await openCommunity('sqlite');
  expect((await ada.press(await ada.slash('play'), 'Channel game')).visibility).toBe('public');
  await ada.guess('stain');
  expect(await ben.press(await ben.slash('play'), 'Channel game')).toMatchObject({
    visibility: 'private',
    text: expect.stringContaining('stain'),
  });
});

test('options that are chosen from menus reach the game', async () => {
  const { ada } = await openCommunity('sqlite', { words: ['edict', 'planet'] });
  const home = await ada.slash('play');
  const games = await ada.choose(
    await ada.choose(await ada.press(home, 'More games'), 'Rules', 'hard'),
    'Letters in the word',
    '6',
  );
  expect((await ada.press(games, 'Practice')).text).toMatch(/hard rules\n6 letters/);
  expect((await ada.press(await ada.choose(games, 'Real words only', 'true'), 'Start round')).text).toMatch(
    /hard rules · real words only\n6 letters/,
  );
  const race = await ada.choose(await ada.press(home, 'Race'), 'Time limit: 10 minutes a word', '60');
  expect(await ada.choose(race, 'Or duel one member', 'ben')).toMatchObject({
    visibility: 'public',
    pings: ['ben'],
    text: expect.stringContaining(`<t:${Date.UTC(2027, 0, 10, 13) / 1000}:R>`),
  });
});

describe.for(['brackets', 'image'])('in the %s style', (style) => {
  test('every control that can be reached answers, in private unless it is for the channel, and leads back', async () => {
    const { ada, ben, boss, posts } = await openCommunity('sqlite');
    await boss.admin('settings', { style });
    await ben.winSolo(2);
    await ada.winSolo(3);
    const steps = await explore(ada, await ada.slash('play'));

    expect(steps.filter(({ reply }) => [ENGLISH('apology'), ENGLISH('unknown-command')].includes(reply.text))).toEqual(
      [],
    );
    const fromPrivate = steps.filter(
      ({ from, reply }) => from.visibility === 'private' && reply.visibility === 'public',
    );
    const forChannel = ['channel-game', 'race-start', 'share-stats', 'share-year', 'give-up', 'start', 'guess-form'];
    expect(fromPrivate.map(nameOf).filter((name) => !forChannel.includes(name))).toEqual([]);
    expect(
      posts.map(({ key }) => key.split(':')[0]).filter((name) => !['share', 'rating', 'challenge'].includes(name)),
    ).toEqual([]);

    const screens = steps.filter(({ id, reply }) => reply.isLayout && !['home', 'back'].includes(id));
    expect(screens.filter(({ reply }) => !labels(reply).some((label) => /^(Back|Home)$/.test(label)))).toEqual([]);
    expect(screens.filter(({ from, reply }) => from.isLayout && !reply.replaces)).toEqual([]);
    expect(steps.filter(({ from, reply }) => from.isLayout && reply.isPictureScreen && !reply.supersedes)).toEqual([]);
    expect(steps.filter(({ from, reply }) => from.isLayout && reply.replaces && !reply.isLayout)).toEqual([]);

    const near = new Set(steps.filter(({ presses }) => presses <= 3).map(nameOf));
    const far = COMMANDS.filter(
      ({ requires, controls = [] }) => requires !== 'manager' && !controls.some(({ name }) => near.has(name)),
    );
    expect(far.map(({ path }) => path)).toEqual([]);
  });
});

test.for(TRANSLATIONS)("in %s, every screen is within Discord's limits", async (locale) => {
  const { member } = await openCommunity('sqlite');
  const boss = member('boss', { admin: true, locale });
  await boss.solo('edict');
  const steps = await explore(boss, await boss.slash('play'));
  const broken = steps.flatMap(({ id, reply }) => {
    const { body, files } = reply.form ? {} : toPayload(reply);
    return (reply.form ? checkModal(toModal(reply.form)) : checkMessage(body, files)).map((limit) => `${id}: ${limit}`);
  });
  expect(steps.map(nameOf)).toContain('setup-post');
  expect(broken).toEqual([]);
});

test('the recap, the live card, a finished board and a channel without a game all lead home', async () => {
  const { ada, boss, posts, tickAt } = await openCommunity('sqlite');
  await boss.admin('recap', { live: true });
  const ends = [await ada.slash('board'), await ada.guess('edict'), await ada.slash('giveup'), await ada.winSolo()];
  await ada.winDaily();
  ends.push(await ada.slash('board'), await ada.start());
  await tickAt('2027-01-11T09:00:00Z');
  expect(posts.length).toBeGreaterThan(1);
  for (const message of [...ends, ...posts]) {
    expect(await ada.press(message, 'Home')).toMatchObject({
      visibility: 'private',
      replaces: undefined,
      text: expect.stringContaining('Your Wordle'),
    });
  }
});

describe('help', () => {
  const surface = { tiles: () => null };

  test.for(TRANSLATIONS)(
    'in %s, each topic is under 900 characters, and the example has each kind of mark',
    (language) => {
      const t = loadTranslator(language);
      t.useCommandIds(new Map(['wordle', 'wordle-admin'].map((name) => [name, '1'.repeat(19)])));
      const texts = TOPICS.flatMap((topic) =>
        ['brackets', 'spoken'].map((style) => renderHelp(t, topic, style, surface).text),
      );
      expect(texts.filter(({ length }) => length >= 900)).toEqual([]);
      expect(texts.filter((text) => text.includes('`/'))).toEqual([]);
      const words = [t('example-guess'), t('example-word')];
      expect(new Set(scoreGuess(...words)).size).toBe(3);
      const lexicon = loadLexicon(bundledFiles(language));
      expect(words.filter((word) => !lexicon.has(word))).toEqual([]);
    },
  );

  test('names every command', () => {
    const all = TOPICS.map((topic) => renderHelp(ENGLISH, topic, 'brackets', surface).text).join();
    expect(COMMANDS.map(({ path }) => path).filter((path) => !all.includes(`\`/${path}\``))).toEqual(['wordle help']);
  });

  test("is in the reader's own style", async () => {
    const { ada, ben } = await openCommunity('sqlite');
    await ada.slash('preferences', { style: 'contrast' });
    expect((await ada.slash('help')).text).toContain('🟦🟧⬛⬛🟦');
    expect((await ben.slash('help')).text).toContain('[h] e _ _ [t]');
  });
});

test("commands can be clicked once they are registered, but not in a member's own text", async () => {
  const translator = loadTranslator('en');
  const { ada, ben } = await openCommunity('sqlite', { translator });
  expect((await ada.guess('edict')).text).toContain('`/wordle start`');
  translator.useCommandIds(new Map([['wordle', '42']]));
  expect((await ada.guess('edict')).text).toContain('</wordle start:42>');
  await ada.submit(await ada.slash('challenge'), { word: 'edict', clue: '/wordle giveup' });
  const board = await ben.slash('board');
  expect(wholeText(board)).toMatch(/Clue: `\/wordle giveup`[^]*<\/wordle guess:42>/);
  expect(buttonsOf(board)).toHaveLength(1);
});

test('each preference is a menu, which changes that one alone', async () => {
  const { ada } = await openCommunity('sqlite');
  const chosen = ({ menus }) => menus.map(({ choices }) => choices.find((choice) => choice.chosen).value);
  const stale = await ada.press(await ada.slash('play'), 'Settings');
  expect(chosen(stale)).toEqual(['brackets', 'false', 'false', 'true', 'server', 'server']);
  const wanted = ['tiles', 'true', 'true', 'false', 'de', 'Asia/Tokyo'];
  for (const [at, { placeholder }] of stale.menus.entries()) await ada.choose(stale, placeholder, wanted[at]);
  expect(chosen(await ada.slash('preferences'))).toEqual(wanted);
  const form = await ada.press(stale, 'Another time zone');
  expect(chosen(await ada.submit(form, { zone: 'Bogotá' })).at(-1)).toBe('America/Bogota');
  expect((await ada.submit(form, { zone: 'Atlantis' })).text).toContain('not a time zone');
});
