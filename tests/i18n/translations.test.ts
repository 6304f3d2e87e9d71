import { readFileSync } from 'node:fs';
import { parse, Visitor } from '@fluent/syntax';
import { describe, expect, test } from 'vitest';
import { bundled } from '../../src/bundled.js';
import { toModal, toPayload } from '../../src/discord/outgoing.js';
import { STYLES } from '../../src/game/view.js';
import { TRANSLATIONS } from '../../src/i18n/translator.js';
import { MAX_TEXT } from '../../src/render/message.js';
import { ENGLISH, openCommunity } from '../support/community.js';
import { checkMessage, checkModal } from '../support/discord/limits.js';
import { openDiscord } from '../support/live-bot.js';

const PLURALS = ['zero', 'one', 'two', 'few', 'many', 'other'];

/** By message, what a translation has to keep: its variables, its named variants, and the commands that it names. */
function partsOf(language) {
  const { body } = parse(readFileSync(bundled(`locales/${language}.ftl`), 'utf8'), {});
  const messages = new Map(body.filter(({ type }) => type === 'Message').map((entry) => [entry.id.name, entry]));
  class Parts extends Visitor {
    found = new Set();
    visitVariableReference = ({ id }) => this.found.add(`$${id.name}`);
    visitMessageReference = ({ id }) => this.visit(messages.get(id.name).value);
    visitTextElement = ({ value }) => value.match(/`\/wordle[^`]*`/g)?.forEach((command) => this.found.add(command));
    visitVariant({ key, value }) {
      if (key.name && !PLURALS.includes(key.name)) this.found.add(key.name);
      this.visit(value);
    }
  }
  const read = (pattern) => {
    const parts = new Parts();
    parts.visit(pattern);
    return [...parts.found].sort();
  };
  return Object.fromEntries(
    [...messages].flatMap(([id, { value, attributes }]) => [
      [id, read(value)],
      ...attributes.map((attribute) => [`${id}.${attribute.id.name}`, read(attribute.value)]),
    ]),
  );
}

describe.for(TRANSLATIONS)('%s', (language) => {
  test("has English's messages, with their variables", () => {
    expect(partsOf(language)).toEqual(partsOf('en'));
  });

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
  const choices = nodes.flatMap((node) => node.choices ?? []);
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
