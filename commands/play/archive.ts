import { defineCommand, type CommandContext, type Response } from '../../src/interaction/command.js';
import { asking } from '../../src/interaction/draft.js';
import { actOnOwnGame } from '../../src/interaction/own-board.js';
import { controlId } from '../../src/render/controls.js';
import { playArchive, suggestDates, type ArchiveOptions } from '../../src/service/play/archive.js';

const DATE_BOX_LENGTH = 20;

function play(context: CommandContext, options: ArchiveOptions): Promise<Response> {
  return actOnOwnGame(context, (action) => playArchive(action, options));
}

export const archive = defineCommand({
  path: 'wordle archive',
  requires: 'player',
  options: {
    date: {
      type: 'string',
      suggest: (typed, { service, caller }) => service.run((context) => suggestDates(context, caller, typed)),
    },
    word: { type: 'string' },
  },
  answers: 'private',
  run: play,
  controls: [
    { name: 'archive', answers: 'private', run: (context) => play(context, {}) },
    {
      name: 'archive-date',
      answers: 'form',
      run: () =>
        asking((t) => ({
          id: controlId('archive-form'),
          title: t('game-archive'),
          fields: [{ name: 'date', label: t('form-archive-date'), required: true, maxLength: DATE_BOX_LENGTH }],
        })),
    },
    { name: 'archive-form', answers: 'private', run: (context, { fields: { date = '' } }) => play(context, { date }) },
  ],
});
