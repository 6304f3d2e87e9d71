import { controlId } from '../controls.js';
import { lines } from '../markup.js';
import type { Message } from '../message.js';

export function renderExport(data: object): Message {
  return {
    text: 'Here is everything that I store about you. Words of games that are still open are left out.',
    files: [{ name: 'wordle-data.json', bytes: Buffer.from(JSON.stringify(data, null, 1)) }],
  };
}

export function renderDeleteWarning(memberId: string): Message {
  return {
    text: lines(
      '**Delete your Wordle data in every server?** This cannot be undone.',
      'Your solo games, streaks, ranks and preferences go. Your guesses in shared games stay, without your name.',
      "If you have played today's solo word, a hashed marker stays until the day closes, so that it cannot be played twice.",
    ),
    buttons: [{ id: controlId('delete-data', memberId), label: 'Delete', tone: 'danger' }],
  };
}
