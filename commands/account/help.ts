import { defineCommand } from '../../src/interaction/command.js';
import { privately } from '../../src/interaction/request.js';
import { HELP } from '../../src/render/help.js';

export const help = defineCommand({
  path: 'wordle help',
  description: 'How to play, how to read the hints, and what is stored',
  options: {},
  answers: 'private',
  run: () => privately(HELP),
});
