import { readFileSync } from 'node:fs';
import { parse } from '@fluent/syntax';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { COMMANDS, GROUPS } from '../../commands/index.js';
import { RULES_NAMES } from '../../src/game/rules.js';
import { STYLES } from '../../src/game/view.js';
import { BADGE_IDS } from '../../src/history/badges.js';
import { DAILIES } from '../../src/history/formats/dailies.js';
import { PERIODS } from '../../src/history/standings.js';
import { loadTranslator } from '../../src/i18n/translator.js';
import { describeCommand } from '../../src/interaction/command.js';
import { literal } from '../../src/render/markup.js';
import { SETTING_NAMES } from '../../src/service/server/settings.js';
import { bundled } from '../../src/support/bundled.js';
import { ENGLISH, openCommunity } from '../support/community.js';
import { explore } from '../support/explore.js';
import { literalsIn, literalsOf } from '../support/literals.js';
import { exportOf, pasted, share, summary, TODAY, waffle, waysIn } from '../support/outside.js';

const read = (path) => readFileSync(bundled(path), 'utf8');

describe('in a pseudo-locale', () => {
  // The catalogue turns Cyrillic and the words are Greek, so any Latin letter comes from the code.
  const cyrillic = (text) => text.replace(/[a-z]/gi, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0x3cf));
  const t = Object.assign(loadTranslator('en', { transform: cyrillic }), {
    // Intl would join these in English. Alternatives are values to type, which no language changes.
    and: (items) => items.join(' & '),
    or: (items) => items.map(literal).join(' / '),
    languageName: literal,
  });
  /** Code, mentions and times, Intl's name for the month, the X of a lost game's score, zones, and usernames. */
  const UNTRANSLATED =
    /```[^]*?```|`[^`]*`|<(@|#|t:)[^>]+>|\b(Jan(uary)?|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b|\bX\/\d|^\w+\/\w+$|^UTC|\w+_user/g;
  const TITLES = new RegExp([...DAILIES.values()].map(({ title }) => title).join('|'), 'g');
  const WORD = 'αβγδε';
  const MISSES = ['βααζη', 'ααθικ', 'λμνξο', 'εδγβα', 'πρτυφ', 'χψωζη'];

  const press = (member, reply, name) => member.control(reply.buttons.find(({ id }) => id.split(':')[0] === name).id);
  const answer = async (member, form, fields) => member.submit(await form, fields);

  /** Each stop starts in a new community. A new command or button needs a line in one of them. */
  const TOUR = {
    async styles({ member, boss }) {
      for (const style of STYLES) {
        const player = member(style, { channel: style });
        await boss.admin('settings', { style });
        await player.slash('preferences', { style });
        await player.start();
        await answer(player, press(player, await player.guess(MISSES[0]), 'guess'), { word: MISSES[1] });
        await player.slash('board');
        await player.guess(WORD);
        const solo = await answer(player, press(player, await player.solo(), 'own-guess'), { word: WORD });
        await press(player, solo, 'share');
        await player.slash('stats');
      }
    },
    async games({ ada, ben }) {
      for (const rules of RULES_NAMES) {
        await ada.start({ mode: 'practice', rules, dictionary: true });
        await ada.guess(MISSES[0]);
        await press(ada, await ada.slash('giveup'), 'analyze');
      }
      await ada.start({ mode: 'adversarial' });
      await ada.guess(WORD);
      await ada.slash('analyze');
      await ada.start();
      await answer(ada, ada.slash('challenge'), { word: WORD, clue: 'ω' });
      await ben.start();
    },
    async archive({ ada, ben }) {
      await answer(ada, press(ada, await ada.slash('archive'), 'archive-date'), { date: '2027-01-01' });
      await press(ada, await ada.slash('archive', { word: WORD }), 'archive');
      for (const date of ['2027-01-01', '2020-01-01', '2027-01-10', '2030-01-01'])
        await ben.slash('archive', { date, word: WORD });
      await ada.slash('stats');
      await ada.slash('solo', { boards: 2 });
      await ada.control('solo-in:en');
    },
    async refusals({ ada, ben, member }) {
      await ada.guess(WORD);
      await ada.start({ rules: 'hard', dictionary: true });
      for (const word of ['α', '12345', 'ωωωωω', MISSES[0], MISSES[0], MISSES[2]]) await ada.guess(word);
      for (const values of [{ mode: '?' }, { length: 99 }, { dictionary: 2 }, { seed: 1 }, { ω: 1 }])
        await ada.start(values);
      for (const path of ['guess', 'giveup', 'analyze', 'unheard-of']) await ben.slash(path);
      await ben.start({ mode: 'practice', length: 8 });
      await ben.admin('settings');
      await member('cy', { scope: 'bot-dm' }).slash('challenge');
    },
    async days({ ada, ben, boss, posts, tickAt }) {
      await boss.admin('recap');
      await ada.slash('preferences', { reminder: true });
      await ada.solo(WORD, { rules: 'hard' });
      for (const word of MISSES) await ben.solo(word);
      await ben.start();
      await ben.guess(MISSES[0]);
      for (const time of ['09:00', '22:00']) await tickAt(`2027-01-11T${time}:00Z`);
      expect(posts.map(({ pings }) => pings)).toEqual([undefined, undefined, ['ada']]);
      for (const name of ['solo', 'start']) await press(ben, posts[0], name);
      await boss.admin('settings', { timezone: 'Asia/Tokyo', cooldown: 5 });
      for (const period of PERIODS) await ada.slash('leaderboard', { period });
      await ben.control('leaderboard:all:2');
      await ada.slash('streaks');
    },
    async daily(community) {
      const { ada, ben, boss, scheduler } = community;
      await boss.control('setup:recommended');
      await press(ada, await ada.slash('practice', { word: WORD }), 'practice');
      await answer(ada, press(ada, await ada.slash('practice'), 'own-guess'), { word: 'α' });
      await ada.slash('preferences', { timezone: 'Asia/Tokyo', tracking: false });
      await ben.start();
      await ada.guess(WORD);
      await press(ben, await ben.solo(WORD), 'share');
      await press(ben, await ben.slash('analyze', { words: `${MISSES[0]} ${WORD}` }), 'typed-details');
      await press(ben, await ben.slash('analyze', { words: WORD, rules: 'hard' }), 'hard-details');
      for (const name of ['details', 'share-rating']) await press(ben, await ben.slash('analyze'), name);
      await scheduler.tick();
      await ada.slash('today');
      await ada.control('day');
      await press(boss, await boss.admin('void', { member: 'ben' }), 'unvoid');
      await press(boss, await boss.admin('member', { member: 'ben', action: 'remove' }), 'remove-member');
      await boss.admin('word', { word: WORD, action: 'block' });
      await boss.admin('cancel');
    },
    async history(community) {
      const { ada, ben, boss, tickAt } = community;
      const { paste, menu, upload } = waysIn(community);
      await boss.admin('recap', { role: 'crown' });
      for (const member of [ada, ben]) await paste(member, `${share(TODAY, 3)}\n${waffle(TODAY, 2)}\n${share(1, 1)}`);
      await paste(ada, '?');
      await menu(summary(TODAY - 1, '2/6: @ω'));
      await press(boss, await boss.admin('link', { name: 'ω', member: 'ben' }), 'unlink');
      for (const content of [exportOf([pasted('1', TODAY, 2)]), '{']) await upload(content);
      for (const path of ['export', 'track']) await boss.admin(path);
      await ada.slash('versus', { member: 'ben' });
      for (const path of ['stats', 'streaks', 'leaderboard']) await ada.slash(path, { game: 'waffle' });
      for (const by of ['skill', 'average']) await ada.slash('leaderboard', { by, to: 'today' });
      await paste(ada, `${share(TODAY, 1)}\nBandle #1`);
      await tickAt('2027-01-11T12:00:00Z');
      for (const values of [{}, { year: 2027 }, { year: 2021 }]) await ada.slash('records', values);
      for (const id of ['champions', 'yesterday']) await ada.control(id);
    },
    async races({ ada, ben, boss, member, poster, posts, scheduler }) {
      const card = await ada.slash('race', { rules: 'hard' });
      const board = await press(ada, card, 'race-join');
      await press(ada, card, 'race-end');
      await answer(ada, press(ada, board, 'own-guess'), { word: MISSES[0] });
      await scheduler.tick();
      await answer(ada, press(ada, board, 'own-guess'), { word: WORD });
      await press(ben, await press(ada, card, 'race-end'), 'rematch');
      await ben.control(card.buttons[0].id.replace('race-join', 'racers'));
      await ada.slash('race', { opponent: 'ben' });
      await ada.slash('stats', { everywhere: true });
      await boss.admin('typing');
      await member('cy', { scope: 'other-dm' }).admin('recap');
      posts.push(...poster.replyEdits);
    },
    async events({ ada, ben, boss, tickAt }) {
      await boss.admin('recap');
      await boss.admin('schedule', { hour: 13, every: 2, role: 'players', thread: true });
      for (const values of [
        { teams: 'α' },
        { start: '2027-01-01', days: 2 },
        { start: '2027-01-01', days: 2, name: 'ω' },
      ])
        await boss.admin('season', values);
      await press(
        boss,
        await boss.admin('season', { start: '2027-01-10', days: 2, teams: 'α, β', repeat: true }),
        'post-season',
      );
      await press(ada, await ada.slash('season'), 'season-team');
      await ada.solo(WORD);
      const board = await press(ada, await ada.slash('race', { rounds: 2 }), 'race-join');
      await press(ada, await answer(ada, press(ada, board, 'own-guess'), { word: WORD }), 'race-next');
      await press(ben, await ben.slash('race', { starts: 5 }), 'race-join');
      await ben.start();
      await ben.guess(WORD);
      for (const time of ['10T13:00', '11T09:00', '12T12:00']) await tickAt(`2027-01-${time}:00Z`);
      await ben.slash('leaderboard', { game: 'together', period: 'all' });
      for (const id of ['records', 'seasons', 'scoring:together', 'home']) await ben.control(id);
      await boss.admin('season', { end: true });
    },
    async screens({ ada, boss }) {
      await ada.control(`own-board:${(await ada.solo(MISSES[0])).buttons[0].id.split(':')[1]}`);
      await ada.slash('preferences', { style: 'image' });
      await ada.solo(WORD);
      await explore(ada, await ada.slash('play'), { word: WORD, avoid: /:language/ });
      await explore(boss, await boss.admin('setup'), { word: WORD, avoid: /:language/ });
      for (const id of ['setup-read', 'setup-so-far', 'channel-board', 'race-enter']) await boss.control(id);
    },
    async account({ ada, ben }) {
      await ada.start();
      await ada.guess(MISSES[0]);
      for (const path of ['help', 'stats', 'data export']) await ada.slash(path);
      const warning = await ada.slash('data delete');
      for (const member of [ben, ada]) await press(member, warning, 'delete-data');
      await ben.slash('board');
    },
  };

  const wordingOf = ({ text, sections = [], menus = [], buttons = [], files = [], form }) =>
    form
      ? [form.title, form.text ?? '', ...form.fields.map(({ label }) => label)]
      : [
          text,
          ...sections.flatMap((section) => [section.text, section.button.label]),
          ...menus.flatMap(({ placeholder, choices = [] }) => [
            placeholder,
            ...choices.flatMap(({ label, description = '' }) => [label, description]),
          ]),
          ...buttons.map(({ label }) => label),
          ...files.map(({ altText = '' }) => altText),
        ];

  test('a tour of every command, button and form leaves no English', async () => {
    const toured = new Set();
    const messages = [];
    for (const visit of Object.values(TOUR)) {
      const community = await openCommunity('sqlite', { translator: t, words: [WORD], dictionary: MISSES });
      const route = community.router.route.bind(community.router);
      community.router.route = (request) => {
        const found = route(request);
        toured.add(found.name);
        return { ...found, run: () => found.run().then((handled) => (messages.push(handled.reply), handled)) };
      };
      await visit(community);
      messages.push(...community.posts);
    }

    const routes = COMMANDS.flatMap(({ path, controls = [] }) => [path, ...controls.map(({ name }) => name)]);
    expect(
      routes.filter((name) => !toured.has(name)),
      'Add these to TOUR',
    ).toEqual([]);
    const english = messages
      .flatMap(wordingOf)
      .filter((text) => /[a-z]/i.test(text.replace(UNTRANSLATED, '').replace(TITLES, '')));
    expect(english).toEqual([]);
  });
});

describe('chat code', () => {
  /** A word beside a space, or one with a capital. Names of messages, options and files have neither. */
  const PROSE = /[a-z]{2} | [a-z]{2}|\b[A-Z][a-z]/;
  const COMMAND = /^\/?wordle\b|^Record result$/;
  const ZONE = /^[A-Z]\w+\/\w+$/;
  const FONT = /^\{\}px |Board \{\}/;
  const isForOperator = (node) =>
    (ts.isNewExpression(node) || ts.isCallExpression(node)) &&
    /(Error|Failure|\bwarn)$/.test(node.expression.getText());
  /** A picture's stamp is cached under a key that nobody sees. */
  const isStampKey = (node) =>
    ts.isCallExpression(node.parent) &&
    node.parent.arguments[0] === node &&
    /\.stamp$/.test(node.parent.expression.getText());
  const proseAmong = (literals) =>
    literals
      .filter(({ text }) => PROSE.test(text) && !COMMAND.test(text) && !ZONE.test(text) && !FONT.test(text))
      .filter(({ node }) => !ts.findAncestor(node, isForOperator) && !isStampKey(node))
      .map(({ path, text }) => `${path}: ${text}`);

  test('holds no English', () => {
    expect(proseAmong(literalsIn('src/render', 'src/interaction', 'src/jobs', 'commands'))).toEqual([]);
  });

  test('would be caught if it did', () => {
    const code = "say('Next', `${n} left`, 'button-next'); throw new Error('No such thing.');";
    expect(proseAmong(literalsOf('a.ts', code))).toEqual(['a.ts: Next', 'a.ts: {} left']);
  });
});

describe('the catalogue', () => {
  const described = [...GROUPS, ...COMMANDS].flatMap(({ path, options = {} }) =>
    [undefined, ...Object.keys(options)].map((option) => [path, option]),
  );
  const entries = parse(read('locales/en.ftl'), {}).body.filter(({ type }) => type === 'Message');
  const ids = entries.flatMap(({ id, attributes }) => [
    id.name,
    ...attributes.map((own) => `${id.name}.${own.id.name}`),
  ]);
  const settingIds = SETTING_NAMES.map((name) => `setting-${name}`);

  test('describes each group, command and option in at most 100 characters', () => {
    const descriptions = described.map(([path, option]) => describeCommand(ENGLISH, path, option));
    expect(descriptions.filter(({ length }) => length === 0 || length > 100)).toEqual([]);
  });

  test('has a message for each setting', () => {
    expect(ids).toEqual(expect.arrayContaining(settingIds));
  });

  test('names and explains each badge', () => {
    expect(ids).toEqual(expect.arrayContaining(BADGE_IDS.flatMap((id) => [`badge-${id}`, `badge-${id}.about`])));
  });

  test('has no message that is unused', () => {
    const texts = new Set(literalsIn('src', 'commands').map(({ text }) => text));
    const used = new Set([
      ...texts,
      ...settingIds,
      ...BADGE_IDS.flatMap((id) => [`badge-${id}`, `badge-${id}.about`]),
      ...COMMANDS.flatMap(({ options }) =>
        Object.values(options).flatMap(({ choices = [] }) => choices.map((value) => `choice-${value}`)),
      ),
      ...described.map(([path, option]) => describeCommand({ named: (id) => id }, path, option)),
      ...[...read('locales/en.ftl').matchAll(/\{ ([\w.-]+) \}/g)].map(([, id]) => id),
    ]);
    // As in `refusal-${code}`, where the code is a literal somewhere else.
    const isComposed = (id) =>
      [...id.matchAll(/-/g)].some(
        ({ index }) => texts.has(`${id.slice(0, index)}-{}`) && texts.has(id.slice(index + 1)),
      );
    const twinOf = (id) => id.replace(/-direct$/, '');
    expect(ids.map(twinOf).filter((id) => !used.has(id) && !isComposed(id))).toEqual([]);
  });
});
