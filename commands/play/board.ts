import { defineCommand } from '../../src/interaction/command.js';
import { privately } from '../../src/interaction/draft.js';
import { renderBoard } from '../../src/render/board/board.js';
import { showBoard } from '../../src/service/play/channel-play.js';

export const board = defineCommand({
  path: 'wordle board',
  requires: 'anyone',
  answers: 'private',
  async run({ visit, screen }) {
    const shown = await visit.actAlongside(showBoard);
    if (shown.refusal) return shown;
    return privately((t) =>
      renderBoard(t, shown, screen, shown.dailyWaiting ? { below: t('refusal-daily-set-aside') } : {}),
    );
  },
});
