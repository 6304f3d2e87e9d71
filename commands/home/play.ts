import { defineCommand, type CommandContext, type Response } from '../../src/interaction/command.js';
import { privately } from '../../src/interaction/draft.js';
import { chooseOptions, renderGames } from '../../src/render/screens/games.js';
import { renderHome } from '../../src/render/screens/home.js';
import { readHome } from '../../src/service/member/home.js';

async function showHome({ visit, caller }: CommandContext): Promise<Response> {
  const home = await visit.actAlongside(readHome);
  return privately((t) => renderHome(t, home, { canSetUp: caller.canManageServer }));
}

/** The card's other buttons belong to the commands that they stand for. */
export const play = defineCommand({
  path: 'wordle play',
  requires: 'anyone',
  answers: 'private',
  run: showHome,
  controls: [
    { name: 'home', answers: 'private', run: showHome },
    { name: 'back', answers: 'update', run: showHome },
    {
      name: 'games',
      answers: 'update',
      run: (_, { args, chosen }) => privately((t) => renderGames(t, chooseOptions(args, chosen?.[0]))),
    },
  ],
});
