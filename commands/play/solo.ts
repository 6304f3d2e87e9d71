import { defineCommand, type Command, type CommandContext, type Response } from '../../src/interaction/command.js';
import { privately } from '../../src/interaction/draft.js';
import { asOptions, BOARDS_OPTION } from '../../src/interaction/options.js';
import { actOnOwnGame } from '../../src/interaction/own-board.js';
import { share } from '../../src/interaction/share.js';
import { renderShare } from '../../src/render/board/game-replies.js';
import { channelLink } from '../../src/render/markup.js';
import { claimShare, playSolo, releaseShare, SOLO_RULES, type SoloOptions } from '../../src/service/play/solo.js';
import { LANGUAGE_OPTION } from '../../src/service/server/settings.js';

function play(context: CommandContext, options: SoloOptions): Promise<Response> {
  return actOnOwnGame(context, (action) => playSolo(action, options));
}

async function shareGrid(context: CommandContext, gameId: string): Promise<Response> {
  const shown = await context.visit.actAlongside((action) => claimShare(action, gameId));
  if (shown.refusal) return shown;
  const { cardChannelId } = shown;
  if (context.hasBot && cardChannelId !== null)
    return privately((t) => t('share-on-card', { channel: channelLink(cardChannelId) }));
  return share(context, {
    key: `share:${gameId}`,
    render: (t) => renderShare(t, shown),
    release: (action) => releaseShare(action, gameId),
  });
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
    {
      name: 'solo-in',
      answers: 'private',
      run: (context, { args: [language, ...word] }) =>
        solo.run(context, asOptions(['boards', 'language', 'word'], ['1', language, word.join(':')])),
    },
    { name: 'share', answers: 'private', run: (context, { args: [gameId = ''] }) => shareGrid(context, gameId) },
  ],
});
