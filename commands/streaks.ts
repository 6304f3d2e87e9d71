import { defineCommand } from '../src/chat/command.js';
import { publicly } from '../src/chat/request.js';
import { renderStreaks } from '../src/render/streaks.js';
import { listStreaks } from '../src/service/streaks.js';

export const streaks = defineCommand({
  path: 'wordle streaks',
  description: "Show the server's streak and its members'",
  options: {},
  answers: 'public',
  run: async ({ act }) => publicly(renderStreaks(await act(listStreaks))),
});
