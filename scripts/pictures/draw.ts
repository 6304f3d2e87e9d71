// Draws the pictures in docs/images. Given a folder and languages, it draws every screen there instead, to be looked at.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadImage, type Image } from '@napi-rs/canvas';
import { tilesFor } from '../../src/render/board/letter-tiles.js';
import { drawEmoji } from '../../src/render/pictures/emoji.js';
import { bundled } from '../../src/support/bundled.js';
import { nameOf } from '../../src/terminal/plain-text.js';
import { packOf } from '../../src/words/pack.js';
import { drawPhone } from './phone.js';
import { LAST_DAY, playSample } from './sample-server.js';

const IN_DOCS = ['home', 'board', 'board-letters', 'recap', 'stats'];

const [folder, ...languages] = process.argv.slice(2);
const scratch = mkdtempSync(join(tmpdir(), 'wordle-pictures-'));
if (folder) mkdirSync(folder, { recursive: true });

for (const language of languages.length > 0 ? languages : ['en']) {
  const emojis = new Map<string, Image>();
  for (const tile of tilesFor(packOf(language).alphabet)) emojis.set(tile.name, await loadImage(drawEmoji(tile) ?? ''));
  const tiles = new Map([...emojis.keys()].map((name) => [name, `<:${name}:${'1'.repeat(19)}>`]));
  const screens = await playSample(language, join(scratch, `${language}.db`), {
    find: () => tiles,
    want: () => undefined,
  });
  for (const [name, message] of screens) {
    if (!folder && !IN_DOCS.includes(name)) continue;
    const path = folder ? join(folder, `${language}-${name}.png`) : bundled(`docs/images/${name}.png`);
    writeFileSync(path, await drawPhone({ language, now: LAST_DAY, nameOf, emojis }, message));
  }
}
rmSync(scratch, { recursive: true });
