import { setTimeout as sleep } from 'node:timers/promises';
import { controlId, guessForm, type ControlName } from '../render/controls.js';
import { vetBoard } from '../service/play/board-buttons.js';
import type { Control } from './command.js';
import { asking } from './draft.js';

/** A form has to be Discord's first answer, so a slow database is not waited for. */
const PATIENCE_MS = 1000;

/** A board's Guess button, which opens the form `form` for that board's game. */
export function guessButton(name: ControlName, form: ControlName): Control {
  return {
    name,
    answers: 'form',
    async run({ service, caller }, { args: [gameId = ''] }) {
      const vetted = service.run((context) => vetBoard(context, caller, gameId));
      const refusal = await Promise.race([vetted, sleep(PATIENCE_MS, null, { ref: false })]);
      return refusal ? { refusal } : asking((t) => guessForm(t, controlId(form, gameId)));
    },
  };
}
