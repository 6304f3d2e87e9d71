import { defineCommand } from '../../src/interaction/command.js';
import { privately } from '../../src/interaction/draft.js';
import { actOnOwnGame } from '../../src/interaction/own-board.js';
import { renderChannelBoard, renderOwnGame } from '../../src/render/board/game-replies.js';
import { showBoard, showChannelBoard } from '../../src/service/play/channel-play.js';
import { showById } from '../../src/service/play/own-games.js';

export const board = defineCommand({
  path: 'wordle board',
  requires: 'anyone',
  answers: 'private',
  async run({ visit, surface }) {
    const shown = await visit.actAlongside(showBoard);
    if (shown.refusal) return shown;
    return privately((t) =>
      'own' in shown ? renderOwnGame(t, shown.own, surface) : renderChannelBoard(t, shown, surface),
    );
  },
  controls: [
    {
      name: 'channel-board',
      answers: 'private',
      async run({ visit, surface }) {
        const shown = await visit.actAlongside((action) => showChannelBoard(action));
        return shown.refusal ? shown : privately((t) => renderChannelBoard(t, shown, surface));
      },
    },
    {
      name: 'own-board',
      answers: 'private',
      run(context, { args: [gameId = ''] }) {
        return actOnOwnGame(context, (action) => showById(action, gameId));
      },
    },
  ],
});
