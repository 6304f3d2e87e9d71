import { defineCommand, type Command } from '../../src/interaction/command.js';
import { MODES } from '../../src/game/kinds.js';
import { MAX_LENGTH, MIN_LENGTH, RULES_NAMES } from '../../src/game/rules.js';
import { renderStart } from '../../src/render/board/game-replies.js';
import { startGame } from '../../src/service/play/start.js';
import { LANGUAGE_OPTION } from '../../src/service/server/settings.js';

/** A button's arguments are these options, in this order. */
const BUTTON_OPTIONS = ['mode', 'rules', 'length', 'dictionary', 'language'];

export const start: Command = defineCommand({
  path: 'wordle start',
  requires: 'player',
  options: {
    mode: { type: 'string', choices: MODES },
    rules: { type: 'string', choices: RULES_NAMES },
    length: { type: 'integer', range: [MIN_LENGTH, MAX_LENGTH] },
    seed: { type: 'integer' },
    dictionary: { type: 'boolean' },
    language: LANGUAGE_OPTION,
  },
  answers: 'public',
  async run(context, options) {
    const { visit, boards, screen } = context;
    const shown = await visit.act((action) => startGame(action, options));
    if (shown.refusal) return shown;
    return boards.show(context, shown, (t) => renderStart(t, shown, screen), { stays: shown.displaced?.over });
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
