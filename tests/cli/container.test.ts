import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { openDiscord } from '../support/live-bot.js';
import { launch, MAIN, PROJECT } from '../support/program.js';
import { scratchFolder } from '../support/scratch.js';

describe.runIf(process.platform !== 'win32')("the container's restart script", () => {
  const command = ['sh', `${PROJECT}deploy/run-with-back-off.sh`];

  function pathWithBot() {
    const folder = scratchFolder();
    symlinkSync(MAIN, join(folder, 'wordle-bot'));
    return { folder, PATH: `${folder}:${process.env.PATH}` };
  }

  test('passes SIGTERM on to the bot', async () => {
    const { spawnBot } = await openDiscord();
    const bot = await spawnBot({ PATH: pathWithBot().PATH }, { command });
    expect(await bot.stop('SIGTERM')).toMatchObject({ status: 0, stdout: expect.stringContaining('Stopping') });
  });

  test('pauses after a failure, and then exits with it', async () => {
    const { folder, PATH } = pathWithBot();
    // Prints the pause in place of taking it.
    symlinkSync('/bin/echo', join(folder, 'sleep'));
    expect(await launch([], { command, env: { PATH } }).ended).toEqual({
      status: 1,
      stdout: '90\n',
      stderr: expect.stringContaining('DISCORD_TOKEN'),
    });
  });
});
