import { defineCommand } from '../../src/interaction/command.js';
import { publicly } from '../../src/interaction/request.js';
import { renderStreaks } from '../../src/render/history/streaks.js';
import { listStreaks } from '../../src/service/history/streaks.js';

export const streaks = defineCommand({
  path: 'wordle streaks',
  description: "Show the server's streak and its members'",
  options: {},
  answers: 'public',
  run: async ({ act }) => publicly(renderStreaks(await act(listStreaks))),
});
