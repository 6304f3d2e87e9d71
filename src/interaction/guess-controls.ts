import { setTimeout as sleep } from 'node:timers/promises';
import { isPrivate, type GameKind } from '../game/kinds.js';
import { guessForm } from '../render/board/guess-form.js';
import { controlId, guessControls } from '../render/controls.js';
import { vetBoard } from '../service/play/board-buttons.js';
import type { CommandContext, Control, Response } from './command.js';
import { asking } from './draft.js';

/** A form has to be Discord's first answer, so a slow database is not waited for. */
const PATIENCE_MS = 1000;

type Guess = (context: CommandContext, guess: { word: string; gameId: string }, replaces: boolean) => Promise<Response>;

/** The Guess button on a kind of game's boards, and the form that it opens. After the game's ID, each may carry a word. */
export function guessingIn(kind: GameKind, guess: Guess): Control[] {
  const { button, form } = guessControls({ kind });
  return [
    {
      name: button,
      answers: 'form',
      async run({ service, caller }, { args: [gameId = '', ...word] }) {
        const vetted = service.run((context) => vetBoard(context, caller, gameId));
        const board = await Promise.race([vetted, sleep(PATIENCE_MS, null, { ref: false })]);
        return board?.refusal ? board : asking((t) => guessForm(t, controlId(form, gameId), board, word.join(':')));
      },
    },
    {
      name: form,
      answers: isPrivate({ kind }) ? 'update' : 'public',
      run: (context, { args: [gameId = '', ...word], fields, onPrivateMessage }) =>
        guess(context, { word: fields.word ?? word.join(':'), gameId }, onPrivateMessage),
    },
  ];
}
