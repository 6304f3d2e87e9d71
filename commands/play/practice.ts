import { MAX_LENGTH, MIN_LENGTH, RULES_NAMES } from '../../src/game/rules.js';
import { defineCommand, type Command, type CommandContext, type Response } from '../../src/interaction/command.js';
import { privately } from '../../src/interaction/draft.js';
import { asOptions } from '../../src/interaction/options.js';
import { renderOwnGame } from '../../src/render/board/game-replies.js';
import { playPractice, type PracticeOptions } from '../../src/service/play/practice.js';
import { LANGUAGE_OPTION } from '../../src/service/server/settings.js';

async function play({ visit, surface }: CommandContext, options: PracticeOptions): Promise<Response> {
  const shown = await visit.actAlongside((action) => playPractice(action, options));
  return shown.refusal ? shown : privately((t) => renderOwnGame(t, shown, surface));
}

export const practice: Command = defineCommand({
  path: 'wordle practice',
  requires: 'player',
  options: {
    word: { type: 'string' },
    rules: { type: 'string', choices: RULES_NAMES },
    length: { type: 'integer', range: [MIN_LENGTH, MAX_LENGTH] },
    language: LANGUAGE_OPTION,
  },
  answers: 'private',
  run: play,
  controls: [
    {
      name: 'practice',
      answers: 'private',
      run: (context, { args }) => practice.run(context, asOptions(['rules', 'length', 'language'], args)),
    },
  ],
});
