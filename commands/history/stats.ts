import { defineCommand } from '../../src/interaction/command.js';
import { privately } from '../../src/interaction/request.js';
import { renderStats } from '../../src/render/history/stats.js';
import { readStats } from '../../src/service/history/stats.js';

export const stats = defineCommand({
  path: 'wordle stats',
  description: 'Show wins, guesses and recent weeks in this server',
  options: { member: { type: 'member', description: 'You by default' } },
  answers: 'private',
  run: async ({ act, caller }, { member = caller.memberId }) =>
    privately(renderStats(await act((action) => readStats(action, member)))),
});
