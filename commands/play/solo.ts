import { defineCommand, refusing, type CommandContext } from '../../src/interaction/command.js';
import { guessButton } from '../../src/interaction/guess-button.js';
import { privately, type Reply } from '../../src/interaction/request.js';
import { renderSolo } from '../../src/render/board/game-replies.js';
import { paragraphs } from '../../src/render/markup.js';
import { renderShare } from '../../src/render/board/share.js';
import { claimShare, playSolo, releaseShare, SOLO_RULES, type SoloOptions } from '../../src/service/play/solo.js';

async function play({ act, screen }: CommandContext, options: SoloOptions, replaces = false): Promise<Reply> {
  const shown = await act((action) => playSolo(action, options));
  return shown.refusal ? refusing(shown) : { ...privately(await renderSolo(shown, screen)), replaces };
}

async function share({ act, service, poster, caller }: CommandContext, gameId: string): Promise<Reply> {
  const claimed = await act((action) => claimShare(action, gameId));
  if (claimed.refusal) return refusing(claimed);

  // A post of its own: a public reply would point back to the private board.
  const grid = renderShare(claimed);
  const outcome = await poster.post(caller.channelId, grid, `share:${gameId}`);
  if (outcome === 'done') return privately({ text: 'Shared, without any letters.' });

  await service.run((context) => releaseShare(context, claimed.game));
  const cause =
    outcome === 'no-permission' ? 'I lack the permission to post in this channel' : 'Discord did not confirm the post';
  return privately({
    text: paragraphs(`${cause}. If your grid is not there, press Share again, or copy this:`, grid.text),
  });
}

export const solo = defineCommand({
  path: 'wordle solo',
  description: "Play the server's daily word in private",
  options: {
    word: { type: 'string', description: 'Your guess. Leave it out to see your board' },
    rules: { type: 'string', choices: SOLO_RULES, description: 'Fixed at your first guess' },
  },
  answers: 'private',
  run: play,
  controls: [
    { name: 'solo', answers: 'private', run: (context) => play(context, {}) },
    guessButton('solo-guess', 'solo-form'),
    {
      name: 'solo-form',
      answers: 'private',
      run: (context, { args: [gameId = ''], fields: { word = '' }, onPrivateMessage }) =>
        play(context, { word, gameId }, onPrivateMessage),
    },
    { name: 'share', answers: 'private', run: (context, { args: [gameId = ''] }) => share(context, gameId) },
  ],
});
