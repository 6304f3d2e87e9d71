import { defineCommand } from '../src/chat/command.js';
import { privately } from '../src/chat/request.js';
import { renderStats } from '../src/render/stats.js';
import { readStats } from '../src/service/stats.js';

export const stats = defineCommand({
  path: 'wordle stats',
  description: 'Show wins, guesses and recent weeks in this server',
  options: { member: { type: 'member', description: 'You by default' } },
  answers: 'private',
  run: async ({ act, caller }, { member = caller.memberId }) =>
    privately(renderStats(await act((action) => readStats(action, member)))),
});
