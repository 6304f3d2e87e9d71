// Draws the pictures in docs/images with the code that draws the bot's boards.
import { writeFileSync } from 'node:fs';
import { bundled } from '../src/bundled.js';
import { scoreGuess } from '../src/game/feedback.js';
import { MAX_GUESSES } from '../src/game/rules.js';
import { loadTranslator } from '../src/i18n/translator.js';
import { drawBoard } from '../src/render/board/board-image.js';
import { captions } from '../src/render/board/rows.js';

const BOARDS = {
  'board-running.png': { word: 'edict', guesses: ['stain', 'light', 'merit'] },
  'board-won.png': { word: 'planet', guesses: ['strong', 'mental', 'plants', 'planet'] },
};

for (const [name, { word, guesses }] of Object.entries(BOARDS)) {
  const rows = guesses.map((guess) => ({ word: guess, marks: scoreGuess(guess, word), memberId: null }));
  const png = await drawBoard(rows, { columns: word.length, rows: MAX_GUESSES }, captions(loadTranslator('en')));
  if (!png) throw new Error(`${name} holds a letter that the font lacks.`);
  writeFileSync(bundled(`docs/images/${name}`), png);
}
