import { expect, test } from 'vitest';
import { openDiscord } from '../support/live-bot.js';

test.for(['wordle data export', 'wordle-admin export'])('%s is deferred before its upload', async (path) => {
  const { discord, boss, startBot } = await openDiscord();
  await startBot();
  const requests = [];
  discord.onRequest = (route) => void requests.push(route.split('/').at(-1));
  const exchange = boss.send(path);
  expect(await exchange.answer).toMatchObject({ kind: 'edit', ephemeral: true, files: [{}] });
  expect(requests).toEqual(['callback', '@original']);
});

test('where the bot lacks Attach Files an export is not deferred, since only a first answer may then have a file', async () => {
  const { discord, seat, startBot } = await openDiscord({ intervals: { deferAfter: 500 } });
  await startBot();
  discord.uploadMs = 800;
  expect(await seat(1, { botCanAttach: false }).slash('data export')).toMatchObject({ kind: 'reply', files: [{}] });
});

test('a slow picture is overtaken by a deferral, and the next ones defer first until the line is fast again', async () => {
  const { discord, ada, boss, startBot } = await openDiscord({ intervals: { deferAfter: 700, slowUpload: 600 } });
  await startBot();
  await boss.send('wordle-admin settings', { style: 'image' }).answer;
  await ada.slash('start');
  let requests;
  discord.onRequest = (route) => void (route.startsWith('DELETE') || requests.push(route.split('/').at(-1)));
  async function guess(word, uploadMs) {
    requests = [];
    discord.uploadMs = uploadMs;
    const exchange = ada.send('wordle guess', { word });
    expect(await exchange.answer).toMatchObject({ ephemeral: false, files: [{ name: 'board.png' }] });
    // The bot has timed an upload by the time that it answers a later command.
    const made = [...requests];
    await ada.slash('help');
    expect(exchange.shown).toHaveLength(1);
    return made;
  }

  expect(await guess('stain', 1200)).toEqual(['callback', 'callback', '@original']);
  expect(await guess('light', 0)).toEqual(['callback', '@original']);
  expect(await guess('merit', 0)).toEqual(['callback']);
});

test('a private board that is updated over a slow line stays in its place', async () => {
  const { discord, ada, startBot } = await openDiscord({ intervals: { deferAfter: 300 } });
  await startBot();
  await ada.slash('preferences', { style: 'image' });
  const form = await ada.press(await ada.slash('solo'), 'Guess');
  discord.uploadMs = 600;
  expect(await ada.submit(form, 'stain')).toMatchObject({ kind: 'edit', ephemeral: true, files: [{}] });
});

test.for([
  [
    { route: /^PATCH/, response: [503], when: ({ attachments }) => attachments.length > 0 },
    true,
    'did not get through',
  ],
  [{ route: /callback/, response: [403, { code: 50013, message: 'No' }], times: 1 }, false, 'Give me Attach Files'],
])('an export that cannot be delivered leaves nobody waiting (%#)', async ([fault, botCanAttach, cause]) => {
  const { discord, seat, startBot } = await openDiscord();
  await startBot();
  discord.faults.push(fault);
  expect((await seat(1, { botCanAttach }).slash('data export')).text).toContain(cause);
});
