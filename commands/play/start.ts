import { defineCommand, refusing, type Command } from '../../src/interaction/command.js';
import { publicly } from '../../src/interaction/request.js';
import { MODES } from '../../src/game/kinds.js';
import { MAX_LENGTH, MIN_LENGTH, RULES_NAMES } from '../../src/game/rules.js';
import { renderStarted } from '../../src/render/board/game-replies.js';
import { startGame } from '../../src/service/play/start.js';

/** A button's arguments are these options, in this order. */
const BUTTON_OPTIONS = ['mode', 'rules', 'length', 'dictionary'];

export const start: Command = defineCommand({
  path: 'wordle start',
  description: "Start this channel's game, or show the one that is running",
  options: {
    mode: { type: 'string', choices: MODES, description: 'The daily by default. Only it counts for streaks' },
    rules: { type: 'string', choices: RULES_NAMES, description: 'Standard by default. Hard makes you use every hint' },
    length: {
      type: 'integer',
      range: [MIN_LENGTH, MAX_LENGTH],
      description: 'Letters in the word (not for the daily)',
    },
    seed: { type: 'integer', description: 'The same number always gives the same practice word' },
    dictionary: { type: 'boolean', description: 'Accept only real words' },
  },
  answers: 'public',
  async run({ act, screen }, options) {
    const started = await act((action) => startGame(action, options));
    return started.refusal ? refusing(started) : publicly(await renderStarted(started, screen));
  },
  controls: [
    {
      name: 'start',
      answers: 'public',
      run: (context, { args }) =>
        start.run(context, Object.fromEntries(args.map((value, at) => [BUTTON_OPTIONS[at] ?? '', value]))),
    },
  ],
});
