import { expect, test } from 'vitest';
import { toPlain } from '../../src/discord/plain-fallback.js';
import { MAX_TEXT } from '../../src/render/message.js';
import { guildId } from '../support/discord/seat.js';
import { holdLock } from '../support/hold-lock.js';
import { openDiscord } from '../support/live-bot.js';

const errors = { components: { 0: { components: { 1: { label: { _errors: [{ code: 'BAD', message: 'No.' }] } } } } } };
const response = [400, { code: 50035, message: 'Invalid Form Body', errors }];
const REJECTS_CONTROLS = { route: /./, response, when: (body) => (body.data ?? body).components?.[0]?.type === 1 };

test.for([
  ['start', false],
  ['solo', true],
])(
  'a rejected reply to %s goes as plain text with the same visibility, and the path is logged',
  async ([path, ephemeral]) => {
    const { discord, ada, startBot } = await openDiscord();
    const bot = await startBot();
    discord.faults.push(REJECTS_CONTROLS);
    expect(await ada.slash(path)).toMatchObject({
      ephemeral,
      buttons: [],
      text: expect.stringMatching(/6 guesses[^]*would not show this message's buttons/),
    });
    expect(bot.log()).toMatch(/components\[0]\.components\[1]\.label\[BAD].*tried as plain text/);
  },
);

test('so does one that was deferred', async () => {
  const { discord, ada, location, startBot } = await openDiscord({ intervals: { deferAfter: 50 } });
  await startBot();
  discord.faults.push(REJECTS_CONTROLS);
  const release = await holdLock(location, guildId(1));
  const exchange = ada.send('wordle solo', { word: 'stain' });
  await expect.poll(() => exchange.deferred).toBe(true);
  release();
  expect(await exchange.answer).toMatchObject({ ephemeral: true, text: expect.stringContaining('5 guesses left') });
});

test("a rejected update is a new message, which has a picture's hints in words", async () => {
  const { discord, ada, startBot } = await openDiscord();
  await startBot();
  await ada.slash('preferences', { style: 'image' });
  const form = await ada.press(await ada.slash('solo'), 'Guess');
  discord.faults.push(REJECTS_CONTROLS);
  const reply = await ada.submit(form, 'stain');
  expect(reply).toMatchObject({
    ephemeral: true,
    files: [],
    text: expect.stringContaining('T and I belong elsewhere'),
  });
  expect(reply.kind).not.toBe('update');
});

test('a rejected form comes without its text, and if that is rejected too, the member is told', async () => {
  const { discord, ada, startBot } = await openDiscord();
  await startBot();
  const board = await ada.slash('solo');
  discord.faults.push({ route: /callback/, response, when: ({ data }) => data.components?.[0]?.type === 10 });
  expect((await ada.submit(await ada.press(board, 'Guess'), 'stain')).text).toContain('5 guesses left');
  discord.faults.push({ route: /callback/, response, when: ({ type }) => type === 9 });
  expect(await ada.press(board, 'Guess')).toMatchObject({
    ephemeral: true,
    text: expect.stringContaining('/wordle guess'),
  });
});

test('a rejected post or edit goes as plain text too', async () => {
  const { discord, ada, boss, startBot } = await openDiscord();
  let now = Date.parse('2027-01-10T12:00:00Z');
  await startBot(() => now);
  discord.faults.push(REJECTS_CONTROLS);
  await boss.send('wordle-admin recap', { live: true }).answer;
  await expect.poll(() => discord.posts).toMatchObject([{ buttons: [] }]);
  await ada.slash('solo', { word: 'edict' });
  now += 10_000;
  await expect.poll(() => discord.posts).toMatchObject([{ text: expect.stringContaining(ada.id) }]);
});

test('plain text that is too long for a message loses its middle', () => {
  const { text } = toPlain({ text: Array.from({ length: 300 }, (_, line) => `Line number ${line}`).join('\n') });
  expect(text.length).toBeLessThanOrEqual(MAX_TEXT);
  expect(text).toMatch(/^Line number 0\n[^…]*\n…\n[^…]*\nLine number 299$/);
});
