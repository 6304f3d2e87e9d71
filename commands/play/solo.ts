import { postHere } from '../../src/interaction/bot-access.js';
import { defineCommand, type Command, type CommandContext, type Response } from '../../src/interaction/command.js';
import { privately, publicly } from '../../src/interaction/draft.js';
import { asOptions, BOARDS_OPTION } from '../../src/interaction/options.js';
import { actOnOwnGame } from '../../src/interaction/own-board.js';
import { writePost } from '../../src/interaction/wording.js';
import { renderShare } from '../../src/render/board/game-replies.js';
import { channelLink, paragraphs } from '../../src/render/markup.js';
import { claimShare, playSolo, releaseShare, SOLO_RULES, type SoloOptions } from '../../src/service/play/solo.js';
import { LANGUAGE_OPTION } from '../../src/service/server/settings.js';

function play(context: CommandContext, options: SoloOptions): Promise<Response> {
  return actOnOwnGame(context, (action) => playSolo(action, options));
}

async function share(context: CommandContext, gameId: string): Promise<Response> {
  const { visit, hasBot } = context;
  const shown = await visit.actAlongside((action) => claimShare(action, gameId));
  if (shown.refusal) return shown;
  if (!hasBot) return publicly((t) => renderShare(t, shown));
  const { cardChannelId } = shown;
  if (cardChannelId !== null) return privately((t) => t('share-on-card', { channel: channelLink(cardChannelId) }));

  // The grid is posted, since a public reply would point back to the private board.
  const grid = await writePost(context, visit.audience, (t) => renderShare(t, shown));
  const { refusal } = await postHere(context, grid, `share:${gameId}`);
  if (!refusal) return privately('share-done');

  await visit.actAlongside((action) => releaseShare(action, gameId));
  const advice = refusal.code === 'no-permission' ? 'share-no-permission' : 'share-unconfirmed';
  return privately((t) => paragraphs(t(advice), grid.text));
}

export const solo: Command = defineCommand({
  path: 'wordle solo',
  requires: 'player',
  options: {
    word: { type: 'string' },
    rules: { type: 'string', choices: SOLO_RULES },
    language: LANGUAGE_OPTION,
    boards: BOARDS_OPTION,
  },
  answers: 'private',
  run: play,
  controls: [
    {
      name: 'solo',
      answers: 'private',
      run: (context, { args: [boards, ...word] }) =>
        solo.run(context, asOptions(['boards', 'word'], [boards, word.join(':')])),
    },
    { name: 'share', answers: 'private', run: (context, { args: [gameId = ''] }) => share(context, gameId) },
  ],
});
