import { defineCommand } from '../../src/interaction/command.js';
import { publicly } from '../../src/interaction/draft.js';
import { renderBoard } from '../../src/render/board/board.js';
import { giveUp } from '../../src/service/play/channel-play.js';

export const giveup = defineCommand({
  path: 'wordle giveup',
  options: {},
  answers: 'public',
  async run({ visit, screen }) {
    const board = await visit.act(giveUp);
    return board.refusal ? board : publicly((t) => renderBoard(t, board, screen));
  },
});
