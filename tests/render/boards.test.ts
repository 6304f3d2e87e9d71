import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { scoreGuess } from '../../src/game/feedback.js';
import { drawBoard } from '../../src/render/pictures/board.js';
import { renderRecap, renderReminders } from '../../src/render/history/recap.js';
import { EVERYONE, viewOf } from '../../src/game/view.js';
import { keyboardOf } from '../../src/render/board/keyboard.js';
import { captions, speakMarks } from '../../src/render/board/rows.js';
import { ENGLISH as t } from '../support/community.js';
import { alphabet } from '../support/english.js';

const row = (word, answer) => ({ word, marks: scoreGuess(word, answer), memberId: null });
const draw = (rows) =>
  drawBoard({ boards: [{ rows }], size: { columns: 5, rows: 6 }, keyboard: [], legend: captions(t) });

test.for([
  ['heart', 'depth', 'E is correct. H and T belong elsewhere. A and R are not in the word.'],
  [
    'geese',
    'theme',
    'The second E and the third E are correct. The first E is one too many. G and S are not in the word.',
  ],
  ['mamma', 'edict', 'M and A are not in the word.'],
  ['llama', 'hello', 'Each L belongs elsewhere. A and M are not in the word.'],
  ['edict', 'edict', 'Every letter is correct.'],
])('%s against %s is spoken as: %s', ([guess, word, sentences]) => {
  expect(speakMarks(t, alphabet, guess, scoreGuess(guess, word))).toBe(sentences);
});

test('the three marks differ in a picture without colour', async () => {
  const image = await loadImage(await draw([row('heart', 'depth')]));
  const pen = createCanvas(image.width, image.height).getContext('2d');
  pen.drawImage(image, 0, 0);
  const isBright = (tile, x, y) => pen.getImageData(28 + 86 * tile + x, 28 + y, 1, 1).data[1] > 128;
  const cornerAndEdge = (tile) => [isBright(tile, 6, 6), isBright(tile, 38, 6)];
  expect({ present: cornerAndEdge(0), correct: cornerAndEdge(1), absent: cornerAndEdge(2) }).toEqual({
    present: [false, true],
    correct: [true, true],
    absent: [false, false],
  });
});

test('letters that the font lacks get no picture, so that the board falls back to text', async () => {
  expect(await draw([row('слово', 'edict')])).toBeInstanceOf(Buffer);
  expect(await draw([row('日本語です', 'edict')])).toBeNull();
});

test("a recap and reminders for 5,000 members stay within Discord's limits", async () => {
  const ids = Array.from({ length: 5000 }, (_, n) => String(10n ** 19n + BigInt(n)));
  const guesses = ids.slice(0, 6).map((memberId) => ({ word: 'dictated', memberId }));
  const results = ids.map((memberId, n) => ({
    memberId,
    game: 'solo',
    won: n % 7 > 0,
    score: n % 7 || null,
    changed: true,
  }));
  const title = { span: 'week', lastDay: 20_000, memberIds: ids.slice(0, 20), points: 70 };
  const day = {
    ...{ day: 20_000, style: 'brackets', category: 'wordle', soloWords: [{ language: 'en', word: 'addicted' }] },
    ...{ results, ranked: results, playing: results, inApp: ids, mean: 400, usual: 350, reviewedYear: 2024 },
    week: [{ rank: 1, memberIds: ids, points: 70 }],
    news: [
      { kind: 'best-span', title },
      { kind: 'badge', badge: 'golden-week', memberIds: ids },
    ],
    channelGame: viewOf(
      { kind: 'daily', rules: 'standard', words: ['addicted'], status: 'lost', endedAt: 1, guesses },
      EVERYONE,
      alphabet,
    ),
    streak: { current: 1000, best: 1000 },
  };
  const recap = await renderRecap(t, { recap: day, crowns: [title] });
  const reminders = renderReminders(t, { members: ids.map((memberId) => ({ memberId })), deadline: Date.UTC(2027, 0) });
  expect([recap, ...reminders].filter(({ text, pings = [] }) => text.length > 2000 || pings.length > 100)).toEqual([]);
  expect(reminders.flatMap(({ pings }) => pings)).toEqual(ids);
});

test('a keyboard shows the best mark that each letter has had, and no keys in another alphabet', () => {
  const keys = (...words) =>
    keyboardOf({ alphabet, over: false, boards: [{ rows: words.map((word) => row(word, 'edict')) }] }).flat();
  const marked = keys('eerie', 'stain', 'light').flatMap(({ letter, marks: [mark] }) =>
    mark && mark !== 'absent' ? `${letter} ${mark}` : [],
  );
  expect([marked, keys().length, keys('слово')]).toEqual([['e correct', 't correct', 'i present'], 26, []]);
});
