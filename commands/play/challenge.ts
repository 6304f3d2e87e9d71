import { MAX_LENGTH, MIN_LENGTH } from '../../src/game/rules.js';
import type { Translator } from '../../src/i18n/translator.js';
import { postHere } from '../../src/interaction/bot-access.js';
import { defineCommand, type Command, type CommandContext, type Response } from '../../src/interaction/command.js';
import { asking, privately } from '../../src/interaction/draft.js';
import { writePost } from '../../src/interaction/wording.js';
import { renderBoard } from '../../src/render/board/board.js';
import { renderStart } from '../../src/render/board/game-replies.js';
import { controlId, WORD_BOX_LENGTH } from '../../src/render/controls.js';
import { paragraphs } from '../../src/render/markup.js';
import type { Form } from '../../src/render/message.js';
import { MAX_CLUE_LENGTH, setChallenge } from '../../src/service/play/challenge.js';

function challengeForm(t: Translator): Form {
  const label = t('form-challenge-word', { min: MIN_LENGTH, max: MAX_LENGTH });
  return {
    id: controlId('challenge-form'),
    title: t('form-challenge'),
    fields: [
      { name: 'word', label, required: true, maxLength: WORD_BOX_LENGTH, secret: true },
      { name: 'clue', label: t('form-challenge-clue'), required: false, maxLength: MAX_CLUE_LENGTH },
    ],
  };
}

async function submit(context: CommandContext, word: string, clue: string): Promise<Response> {
  const { visit, boards, surface } = context;
  const shown = await visit.act((action) => setChallenge(action, { word, clue }));
  if (shown.refusal) return shown;
  if (shown.how === 'shown') return privately((t) => renderBoard(t, shown, surface, { above: t('challenge-running') }));

  if (!context.hasBot) return boards.show(context, shown, (t) => renderStart(t, shown, surface));

  // The board is posted rather than sent as a reply, so that nothing public is tied to the form that held the word.
  const message = await writePost(context, visit.audience, (t) => renderStart(t, shown, surface));
  const posted = await postHere(context, message, `challenge:${shown.game.id}`);
  if (!posted.refusal) {
    const run = (): Promise<void> => boards.posted(context, shown.game, posted.messageId);
    return privately((t) => ({ text: t('challenge-set'), afterwards: { needsId: false, run } }));
  }
  return privately((t) => paragraphs(t('challenge-not-posted'), message.text));
}

export const challenge: Command = defineCommand({
  path: 'wordle challenge',
  requires: 'player',
  answers: 'form',
  run: ({ caller }) => (caller.scope === 'bot-dm' ? privately('challenge-needs-company') : asking(challengeForm)),
  controls: [
    { name: 'challenge', answers: 'form', run: (context) => challenge.run(context, {}) },
    {
      name: 'challenge-form',
      answers: 'private',
      run: (context, { fields: { word = '', clue = '' } }) => submit(context, word, clue),
    },
  ],
});
