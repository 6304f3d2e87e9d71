import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { TRANSLATIONS } from '../../src/i18n/translator.js';
import { literalsIn } from '../support/literals.js';
import { openDiscord } from '../support/live-bot.js';
import { PROJECT, runProgram } from '../support/program.js';
import { scratchFolder } from '../support/scratch.js';

const manifest = JSON.parse(readFileSync(`${PROJECT}package.json`, 'utf8'));

/** Unpacks the tarball beside only its own dependencies. A copy is packed, since npm would rebuild dist/ under other tests. */
function install() {
  const [source, target] = [scratchFolder(), scratchFolder()];
  const isProject = (path) => !/^(node_modules|\.git)$|\.db/.test(relative(PROJECT, path));
  cpSync(PROJECT, source, { recursive: true, filter: isProject });
  writeFileSync(join(source, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  const tarball = execFileSync('npm', ['pack', '--silent'], { cwd: source, encoding: 'utf8' }).trim();
  execFileSync('tar', ['-xzf', join(source, tarball)], { cwd: target });
  for (const name of Object.keys(manifest.dependencies)) {
    const link = join(target, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(join(PROJECT, 'node_modules', name), link);
  }
  return join(target, 'package');
}

const filesIn = (folder) => readdirSync(folder, { recursive: true }).sort();

test('the tarball holds all that the bot reads', { timeout: 120_000 }, async () => {
  const installed = install();
  const command = [process.execPath, join(installed, manifest.bin['wordle-bot'])];

  const named = literalsIn('src').filter(({ node }) => node.parent.expression?.getText() === 'bundled');
  const roots = new Set(named.map(({ text }) => text.split('/')[0]));
  // Only the build, and a run from source, read src/.
  roots.delete('src');
  expect([...roots]).toEqual(expect.arrayContaining(['data', 'locales', 'migrations']));
  for (const root of [...roots].filter((name) => !name.includes('.')))
    expect(filesIn(join(installed, root))).toEqual(filesIn(join(PROJECT, root)));
  expect(readdirSync(installed)).toEqual(expect.arrayContaining([...roots]));

  const input = TRANSLATIONS.flatMap((tag) => [
    `:in ${tag}`,
    `/wordle-admin settings language:${tag} filter:true`,
    '/wordle start mode:practice',
    '/wordle giveup',
  ]);
  const chat = await runProgram(['chat'], {
    command,
    input: [...input, '/wordle analyze words:stain about language:en\n'].join('\n'),
  });
  expect(chat).toMatchObject({ status: 0, stderr: '', stdout: expect.stringContaining('Analysis') });

  const { ada, spawnBot } = await openDiscord();
  const bot = await spawnBot({}, { command });
  await ada.slash('preferences', { style: 'image' });
  expect((await ada.slash('solo', { word: 'edict' })).files).toMatchObject([{ name: 'board.png' }]);
  expect((await ada.slash('stats')).files).toHaveLength(1);
  expect((await ada.submit(await ada.slash('record'), 'Wordle 1 3/6')).text).toContain('three days');
  expect(bot.output.stdout).not.toContain('"error"');
});
