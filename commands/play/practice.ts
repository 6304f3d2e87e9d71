import { MAX_LENGTH, MIN_LENGTH, RULES_NAMES } from '../../src/game/rules.js';
import { defineCommand, type Command, type CommandContext, type Response } from '../../src/interaction/command.js';
import { actOnOwnGame } from '../../src/interaction/own-board.js';
import { asOptions, BOARDS_OPTION } from '../../src/interaction/options.js';
import { playPractice, type PracticeOptions } from '../../src/service/play/practice.js';
import { LANGUAGE_OPTION } from '../../src/service/server/settings.js';

function play(context: CommandContext, options: PracticeOptions): Promise<Response> {
  return actOnOwnGame(context, (action) => playPractice(action, options));
}

export const practice: Command = defineCommand({
  path: 'wordle practice',
  requires: 'player',
  options: {
    word: { type: 'string' },
    rules: { type: 'string', choices: RULES_NAMES },
    length: { type: 'integer', range: [MIN_LENGTH, MAX_LENGTH] },
    language: LANGUAGE_OPTION,
    boards: BOARDS_OPTION,
  },
  answers: 'private',
  run: play,
  controls: [
    {
      name: 'practice',
      answers: 'private',
      run: (context, { args }) => practice.run(context, asOptions(['rules', 'length', 'language', 'boards'], args)),
    },
  ],
});
