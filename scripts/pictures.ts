// Draws the pictures in docs/images with the code that draws the bot's.
import { writeFileSync } from 'node:fs';
import { dayAt } from '../src/game/calendar.js';
import { end, newGame } from '../src/game/game.js';
import { EVERYONE, viewOf } from '../src/game/view.js';
import { loadTranslator } from '../src/i18n/translator.js';
import { renderBoard } from '../src/render/board/board.js';
import { renderStats } from '../src/render/history/stats.js';
import type { Message } from '../src/render/message.js';
import type { DayResult } from '../src/service/history/stats.js';
import { bundled } from '../src/support/bundled.js';
import { ENGLISH, packOf } from '../src/words/pack.js';

const t = loadTranslator('en');
const today = dayAt(Date.UTC(2027, 0, 8), 'UTC');
const surface = { canAttach: true, report: console.error };

function board(word: string, words: string[]): Promise<Message> {
  const guesses = words.map((guess) => ({ word: guess, memberId: null, guessedAt: 0 }));
  const game = newGame({
    id: '',
    serverId: '',
    place: '',
    kind: 'practice',
    language: ENGLISH,
    starterId: null,
    openedAt: 0,
    word,
    guesses,
  });
  const view = viewOf(words.includes(word) ? end(game, 'won', 0) : game, EVERYONE, packOf(ENGLISH).alphabet);
  return renderBoard(t, { game: view, style: 'image', today, tidy: false }, surface);
}

/** A character a day: a win's guesses, or x for a loss, f for a freeze, b for a break and - for a day not played. */
function stats(days: string): Promise<Message> {
  const missed: Record<string, DayResult> = { x: 'lost', f: 'frozen', b: 'broke-streak', '-': 'unplayed' };
  const calendar = [...days].map((sign, at) => ({
    day: today.day - days.length + 1 + at,
    sign,
    result: missed[sign] ?? 'won',
  }));
  const results = calendar
    .filter(({ sign }) => /[\dx]/.test(sign))
    .map(({ day, sign }) => ({ day, score: Number(sign) || null }));
  const streak = { current: 11, best: 11, freezes: 1 };
  return renderStats(
    t,
    {
      memberId: '',
      category: 'wordle',
      style: 'image',
      streak,
      tallies: [{ game: 'solo', results }],
      races: null,
      calendar,
    },
    surface,
  );
}

const PICTURES = {
  'board-running.png': board('edict', ['stain', 'light', 'merit']),
  'board-won.png': board('planet', ['strong', 'mental', 'plants', 'planet']),
  'stats.png': stats('45344535f44635b-x4354b43342434533'),
};

for (const [name, drawing] of Object.entries(PICTURES)) {
  const [file] = (await drawing).files ?? [];
  if (!file) throw new Error(`${name} could not be drawn.`);
  writeFileSync(bundled(`docs/images/${name}`), file.bytes);
}
