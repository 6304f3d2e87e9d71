import { defineCommand } from '../src/chat/command.js';
import { privately } from '../src/chat/request.js';
import { HELP } from '../src/render/help.js';

export const help = defineCommand({
  path: 'wordle help',
  description: 'How to play, how to read the hints, and what is stored',
  options: {},
  answers: 'private',
  run: () => privately(HELP),
});
