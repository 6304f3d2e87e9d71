import { defineCommand } from '../../src/interaction/command.js';
import { privately } from '../../src/interaction/draft.js';
import { literal } from '../../src/render/markup.js';
import { ruleOnWord, WORD_ACTIONS } from '../../src/service/server/words.js';

export const adminWord = defineCommand({
  path: 'wordle-admin word',
  requires: 'manager',
  options: {
    word: { type: 'string', required: true },
    action: { type: 'string', required: true, choices: WORD_ACTIONS },
  },
  answers: 'private',
  async run({ visit }, { word, action: ruling }) {
    const ruled = await visit.act((action) => ruleOnWord(action, word, ruling));
    return ruled.refusal ? ruled : privately((t) => t(`word-${ruling}`, { word: literal(ruled.word) }));
  },
});
