import { setTimeout as sleep } from 'node:timers/promises';
import { defineCommand, type CommandContext, type Control, type Response } from '../../src/interaction/command.js';
import { asking } from '../../src/interaction/draft.js';
import { actOnOwnGame } from '../../src/interaction/own-board.js';
import { guessForm } from '../../src/render/board/board.js';
import { renderGuess } from '../../src/render/board/game-replies.js';
import { controlId, GUESS_CONTROLS } from '../../src/render/controls.js';
import { guessInChannel } from '../../src/service/play/channel-play.js';
import { guessById } from '../../src/service/play/own-games.js';
import { vetGuessButton } from '../../src/service/play/showing.js';

type Guess = { word: string; gameId: string };

async function play(context: CommandContext, { word, gameId }: { word: string; gameId?: string }): Promise<Response> {
  const { visit, boards, surface } = context;
  const shown = await visit.act((action) => guessInChannel(action, word, gameId));
  return shown.refusal ? shown : boards.show(context, shown, (t) => renderGuess(t, shown, surface));
}

function playOwn(context: CommandContext, { word, gameId }: Guess): Promise<Response> {
  return actOnOwnGame(context, (action) => guessById(action, gameId, word));
}

/** A form has to be Discord's first answer, so a slow database is not waited for. */
const PATIENCE_MS = 1000;

/** The Guess button of a channel's games or a member's own, and its form. Each carries a game's ID, then any word. */
function guessingIn(whose: keyof typeof GUESS_CONTROLS, guess: typeof playOwn): Control[] {
  const { button, form } = GUESS_CONTROLS[whose];
  return [
    {
      name: button,
      answers: 'form',
      async run({ service, caller }, { args: [gameId = '', ...word] }) {
        const vetted = service.run((context) => vetGuessButton(context, caller, gameId));
        const shown = await Promise.race([vetted, sleep(PATIENCE_MS, null, { ref: false })]);
        return shown?.refusal ? shown : asking((t) => guessForm(t, controlId(form, gameId), shown, word.join(':')));
      },
    },
    {
      name: form,
      answers: whose === 'own' ? 'update' : 'public',
      run: (context, { args: [gameId = '', ...word], fields }) =>
        guess(context, { word: fields.word ?? word.join(':'), gameId }),
    },
  ];
}

export const guess = defineCommand({
  path: 'wordle guess',
  requires: 'player',
  options: { word: { type: 'string', required: true } },
  answers: 'public',
  run: play,
  controls: [...guessingIn('channel', play), ...guessingIn('own', playOwn)],
});
