import { rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { compareWithEnglish, readCatalogues } from '../../scripts/catalogues.js';
import { toModal, toPayload } from '../../src/discord/outgoing.js';
import { STYLES } from '../../src/game/view.js';
import { loadTranslator, TRANSLATIONS } from '../../src/i18n/translator.js';
import { MAX_TEXT } from '../../src/render/message.js';
import { ENGLISH, openCommunity } from '../support/community.js';
import { checkMessage, checkModal } from '../support/discord/limits.js';
import { openDiscord } from '../support/live-bot.js';
import { scratchFile } from '../support/scratch.js';

const ENGLISH_TEXT = `
name = Wordle
title = { name } of { $day }
left = { $guesses ->
    [one] One guess
   *[other] { $guesses } guesses
  } left
help = Type \`/wordle help\`
    .topic = A topic
`;

function localesWith(german: string) {
  const folder = dirname(scratchFile(ENGLISH_TEXT, 'en.ftl'));
  writeFileSync(join(folder, 'de.ftl'), german);
  return folder;
}

describe('a translation with gaps', () => {
  const german = 'title = { name } vom { $day }\nhelp = Tippe `/wordle help`\n';

  test('falls back to English for a message, an attribute, or a message that refers to a missing one', () => {
    const t = loadTranslator('de', { folder: localesWith(german) });
    expect(t.named('help')).toBe('Tippe `/wordle help`');
    expect(t.named('left', { guesses: 1200 })).toBe('1,200 guesses left');
    expect(t.named('help.topic')).toBe('A topic');
    expect(t.named('title', { day: 3 })).toBe('Wordle of 3');
    expect(t.has('left')).toBe(true);
  });

  test('still throws for a message or a variable that English needs too', () => {
    const t = loadTranslator('de', { folder: localesWith(german) });
    expect(() => t.named('unheard-of')).toThrow('no message unheard-of');
    expect(() => t.named('title')).toThrow('$day');
  });

  test('has them listed by the check, which finds no error', () => {
    expect(compareWithEnglish(readCatalogues(localesWith(german)))).toEqual({
      gaps: ['de.ftl falls back to English for: name, left, help.topic'],
      errors: [],
    });
  });
});

test.for([
  ['title = { name } vom { $tag }', 'title uses $tag, and not $day'],
  ['left = Weiter', 'left uses nothing, and not $guesses'],
  ['help = Tippe `/wordle hilfe`', 'help uses `/wordle hilfe`, and not `/wordle help`'],
  ['left = { $guesses ->\n [eins] 1\n *[other] 2\n}', 'left uses $guesses [eins], and not $guesses'],
  ['titel = Wordle', 'titel is not in en.ftl'],
])('the check finds an error in %j', ([german, error]) => {
  expect(compareWithEnglish(readCatalogues(localesWith(german))).errors).toEqual([`de.ftl: ${error}.`]);
});

test.for([
  ['title = { $day', 'in: title = { $day'],
  ['title = { nmae }', 'refers to nmae'],
  ['name = A\nname = B', 'has name twice'],
])('the catalogue %j is refused as broken', ([german, error]) => {
  expect(() => readCatalogues(localesWith(german))).toThrow(error);
});

test('the bundled translations have no error', () => {
  expect(compareWithEnglish(readCatalogues()).errors).toEqual([]);
});

test('a catalogue is not read until one of its messages is needed', () => {
  const folder = localesWith('');
  const t = loadTranslator('en', { folder }).in('de');
  writeFileSync(join(folder, 'de.ftl'), 'name = Wörtle');
  rmSync(join(folder, 'en.ftl'));
  expect(t.named('name')).toBe('Wörtle');
});

describe.for(TRANSLATIONS)('%s', (language) => {
  test("fits Discord's limits in its longest boards, forms, menus and help", async () => {
    const misses = [...'abcdefghijk'].map(
      (letter, at) => `${letter}${'lmnopqrstuvwxyz'.slice(at % 8, (at % 8) + 4)}eez`,
    );
    const { member, boss } = await openCommunity('sqlite', { words: ['sneezier'], translator: ENGLISH });
    const replies = [];
    await boss.admin('settings', { language });
    for (const style of STYLES) {
      const player = member('1234567890123456789', { locale: language, channel: style, admin: true, canAttach: false });
      await player.admin('settings', { style });
      let board = await player.start({ mode: 'adversarial', language: 'en' });
      for (const word of misses) replies.push((board = await player.guess(word)));
      replies.push(await player.control(board.buttons[0].id), await player.guess('sneezier'));
      if (style !== 'spoken') continue;
      for (const path of ['challenge', 'record', 'stats', 'preferences']) replies.push(await player.slash(path));
      replies.push(await player.admin('setup'));
      expect((await player.slash('help')).text.length).toBeLessThanOrEqual(MAX_TEXT);
    }
    const broken = replies.flatMap((reply) =>
      reply.form ? checkModal(toModal(reply.form)) : checkMessage(toPayload(reply).body, []),
    );
    expect(broken).toEqual([]);
    // What passes an embed's length is cut, and so would pass the checks above.
    expect(Math.max(...replies.map(({ text = '' }) => text.length))).toBeLessThanOrEqual(4096);
  });
});

test('every description and choice is registered in every locale, within the limits, under English names', async () => {
  const { discord, startBot } = await openDiscord();
  await startBot();
  const locales = ['de', 'es-419', 'es-ES', 'fr', 'it', 'nl', 'pl', 'pt-BR', 'ru', 'tr'];
  const flatten = (node) => [node, ...(node.options ?? []).flatMap(flatten)];
  const nodes = discord.commands.filter(({ type }) => type === 1).flatMap(flatten);
  const choices = nodes.flatMap((node) => node.choices ?? []).filter(({ value }) => typeof value === 'string');
  for (const translated of [
    ...nodes.map((node) => node.description_localizations),
    ...choices.map((choice) => choice.name_localizations),
  ])
    expect(Object.keys(translated)).toEqual(expect.arrayContaining(locales));
  expect(nodes.filter((node) => node.name_localizations)).toEqual([]);
  expect(choices.find(({ value }) => value === 'es')).toMatchObject({
    name: 'Spanish (es)',
    name_localizations: { de: 'Spanisch (es)' },
  });
});
