import { isPrivate } from '../../src/game/kinds.js';
import { defineCommand, type CommandContext, type Response } from '../../src/interaction/command.js';
import { privately } from '../../src/interaction/draft.js';
import { actOnOwnGame } from '../../src/interaction/own-board.js';
import { renderBoard } from '../../src/render/board/board.js';
import { controlId } from '../../src/render/controls.js';
import { paragraphs } from '../../src/render/markup.js';
import { chooseGameToGiveUp, giveUpInChannel } from '../../src/service/play/giving-up.js';
import { giveUpById } from '../../src/service/play/own-games.js';
import type { GameRef } from '../../src/service/refusal.js';

function ask(games: GameRef[]): Response {
  return privately((t) => ({
    text: paragraphs(...games.map((game) => t('give-up-confirm', game))),
    buttons: [
      ...games.map((game) => ({
        id: controlId('give-up', isPrivate(game) ? 'own' : 'channel', game.id),
        label: games.length > 1 ? t('button-which-game', game) : t('button-give-up-now'),
        tone: 'danger' as const,
      })),
      { id: controlId('back'), label: t('button-keep-playing') },
    ],
  }));
}

function endOwn(context: CommandContext, gameId: string): Promise<Response> {
  return actOnOwnGame(context, (action) => giveUpById(action, gameId));
}

async function endChannels(context: CommandContext, gameId: string): Promise<Response> {
  const { visit, boards, surface } = context;
  const shown = await visit.act((action) => giveUpInChannel(action, gameId));
  if (shown.refusal) return shown;
  return { replaces: false, ...boards.show(context, shown, (t) => renderBoard(t, shown, surface)) };
}

export const giveup = defineCommand({
  path: 'wordle giveup',
  requires: 'player',
  answers: 'public',
  async run(context) {
    const choice = await context.visit.act(chooseGameToGiveUp);
    if (choice.refusal) return choice;
    const { games, obvious } = choice;
    return obvious ? (isPrivate(obvious) ? endOwn : endChannels)(context, obvious.id) : ask(games);
  },
  controls: [
    {
      name: 'give-up',
      answers: 'update',
      async run(context, { args: [whose, gameId] }) {
        if (gameId !== undefined) return (whose === 'own' ? endOwn : endChannels)(context, gameId);
        // A button is easily pressed by mistake, so it always asks.
        const choice = await context.visit.act(chooseGameToGiveUp);
        return choice.refusal ? choice : ask(choice.games);
      },
    },
  ],
});
