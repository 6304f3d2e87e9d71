import { isPrivate } from '../../src/game/kinds.js';
import { defineCommand, type CommandContext, type Response } from '../../src/interaction/command.js';
import { privately } from '../../src/interaction/draft.js';
import { renderBoard } from '../../src/render/board/board.js';
import { renderOwnGame } from '../../src/render/board/game-replies.js';
import { controlId } from '../../src/render/controls.js';
import { findGameToGiveUp, giveUp } from '../../src/service/play/channel-play.js';
import { giveUpById } from '../../src/service/play/own-games.js';
import type { GameRef } from '../../src/service/refusal.js';

function confirm(game: GameRef): Response {
  const id = controlId('give-up', isPrivate(game) ? 'own' : 'channel', game.id);
  return privately((t) => ({
    text: t('give-up-confirm', game),
    buttons: [{ id, label: t('button-give-up-now'), tone: 'danger' }],
  }));
}

async function endOwn({ visit, surface }: CommandContext, gameId: string): Promise<Response> {
  const shown = await visit.actAlongside((action) => giveUpById(action, gameId));
  return shown.refusal ? shown : privately((t) => renderOwnGame(t, shown, surface));
}

async function endChannels(context: CommandContext, gameId?: string): Promise<Response> {
  const { visit, boards, surface } = context;
  const shown = await visit.act((action) => giveUp(action, gameId));
  if (shown.refusal) return shown;
  // Only a practice game can be had again, so any other private game is asked about first.
  if ('own' in shown) return shown.own.kind === 'private-practice' ? endOwn(context, shown.own.id) : confirm(shown.own);
  return { replaces: false, ...boards.show(context, shown, (t) => renderBoard(t, shown, surface)) };
}

export const giveup = defineCommand({
  path: 'wordle giveup',
  requires: 'player',
  answers: 'public',
  run: (context) => endChannels(context),
  controls: [
    {
      name: 'give-up',
      answers: 'update',
      async run(context, { args: [whose, gameId] }) {
        if (gameId !== undefined) return (whose === 'own' ? endOwn : endChannels)(context, gameId);
        // A button is easily pressed by mistake, so it always asks.
        const game = await context.visit.actAlongside(findGameToGiveUp);
        return game.refusal ? game : confirm(game);
      },
    },
  ],
});
