import { defineCommand, refusing } from '../../src/interaction/command.js';
import { privately } from '../../src/interaction/request.js';
import { renderBoard } from '../../src/render/board/board.js';
import { DAILY_WAITING } from '../../src/render/board/game-text.js';
import { showBoard } from '../../src/service/play/channel-play.js';

export const board = defineCommand({
  path: 'wordle board',
  description: "Show this channel's game, just to you and in your own style",
  options: {},
  answers: 'private',
  async run({ act, screen }) {
    const shown = await act(showBoard);
    if (shown.refusal) return refusing(shown);
    return privately(await renderBoard(shown, screen, shown.dailyWaiting ? { below: DAILY_WAITING } : {}));
  },
});
