import { MODES } from '../../src/game/kinds.js';
import { MAX_LENGTH, MIN_LENGTH, RULES_NAMES } from '../../src/game/rules.js';
import { defineCommand, type Command } from '../../src/interaction/command.js';
import { privately } from '../../src/interaction/draft.js';
import { asOptions, BOARDS_OPTION } from '../../src/interaction/options.js';
import { renderChannelBoard, renderStart } from '../../src/render/board/game-replies.js';
import { showRunning } from '../../src/service/play/channel-play.js';
import { startGame } from '../../src/service/play/start.js';
import { LANGUAGE_OPTION } from '../../src/service/server/settings.js';

/** A button's arguments are these options, in this order. */
const BUTTON_OPTIONS = ['mode', 'rules', 'length', 'dictionary', 'language', 'boards'];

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
    boards: BOARDS_OPTION,
  },
  answers: 'public',
  async run(context, options) {
    const { visit, boards, surface } = context;
    const shown = await visit.act((action) => startGame(action, options));
    if (shown.refusal) return shown;
    return boards.show(context, shown, (t) => renderStart(t, shown, surface), { stays: shown.displaced?.over });
  },
  controls: [
    {
      name: 'start',
      answers: 'public',
      run: (context, { args }) => start.run(context, asOptions(BUTTON_OPTIONS, args)),
    },
    {
      // This is on private screens, so it adds nothing to the channel if the game is already running there.
      name: 'channel-game',
      answers: 'private',
      async run(context, { args }) {
        const shown = await context.visit.actAlongside((action) => showRunning(action, args[0]));
        if (!shown) return start.run(context, asOptions(BUTTON_OPTIONS, args));
        return privately((t) => renderChannelBoard(t, shown, context.surface));
      },
    },
  ],
});
