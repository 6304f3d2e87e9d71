import { defineCommand } from '../../src/interaction/command.js';
import { renderBoard } from '../../src/render/board/board.js';
import { giveUp } from '../../src/service/play/channel-play.js';

export const giveup = defineCommand({
  path: 'wordle giveup',
  requires: 'player',
  answers: 'public',
  async run(context) {
    const { visit, boards, screen } = context;
    const shown = await visit.act(giveUp);
    return shown.refusal ? shown : boards.show(context, shown, (t) => renderBoard(t, shown, screen));
  },
});
