import { defineCommand, refusing, type CommandContext } from '../../src/interaction/command.js';
import { privately, type Reply } from '../../src/interaction/request.js';
import { MAX_LENGTH, MIN_LENGTH } from '../../src/game/rules.js';
import { renderBoard } from '../../src/render/board/board.js';
import { controlId, WORD_BOX_LENGTH } from '../../src/render/controls.js';
import { renderStarted } from '../../src/render/board/game-replies.js';
import { literal, paragraphs } from '../../src/render/markup.js';
import type { Form } from '../../src/render/message.js';
import { MAX_CLUE_LENGTH, setChallenge } from '../../src/service/play/challenge.js';

const FORM: Form = {
  id: controlId('challenge-form'),
  title: 'Challenge the channel',
  fields: [
    {
      name: 'word',
      label: `Secret word (${MIN_LENGTH} to ${MAX_LENGTH} letters)`,
      required: true,
      maxLength: WORD_BOX_LENGTH,
      secret: true,
    },
    { name: 'clue', label: 'Clue (optional)', required: false, maxLength: MAX_CLUE_LENGTH },
  ],
};

async function submit({ act, screen, poster, caller }: CommandContext, word: string, clue: string): Promise<Reply> {
  const started = await act((action) => setChallenge(action, { word, clue }));
  if (started.refusal) return refusing(started);

  if (started.how === 'shown') {
    return privately(
      await renderBoard(started, screen, { above: 'A challenge is already running here, so yours was not set.' }),
    );
  }

  // A post of its own, so that nothing public is tied to the form that held the word.
  const board = await renderStarted(started, screen);
  if ((await poster.post(caller.channelId, board, `challenge:${started.game.id}`)) === 'done') {
    return privately({ text: 'Your challenge is set. The others can start guessing.' });
  }
  const advice = `Your challenge is set, but I could not post it here. Tell the others to use ${literal('/wordle board')}`;
  return privately({ text: paragraphs(advice, board.text) });
}

export const challenge = defineCommand({
  path: 'wordle challenge',
  description: 'Set a secret word for the channel to guess',
  options: {},
  answers: 'form',
  run: ({ caller }) =>
    caller.direct
      ? privately({ text: 'A challenge is for others to guess, so set it in a server.' })
      : { type: 'form', form: FORM },
  controls: [
    {
      name: 'challenge-form',
      answers: 'private',
      run: (context, { fields: { word = '', clue = '' } }) => submit(context, word, clue),
    },
  ],
});
