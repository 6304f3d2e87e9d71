import { defineCommand } from '../../src/interaction/command.js';
import { renderBoard } from '../../src/render/board/board.js';
import { giveUp } from '../../src/service/play/channel-play.js';

export const giveup = defineCommand({
  path: 'wordle giveup',
  requires: 'player',
  options: {},
  answers: 'public',
  async run(context) {
    const { visit, boards, screen } = context;
    const board = await visit.act(giveUp);
    return board.refusal ? board : boards.show(context, board, (t) => renderBoard(t, board, screen));
  },
});
