import { setImmediate } from 'node:timers/promises';
import { stringifyChunked } from '@discoveryjs/json-ext';
import { defineCommand, type Command } from '../../src/interaction/command.js';
import { privately } from '../../src/interaction/draft.js';
import { controlId } from '../../src/render/controls.js';
import { fitAttachment, type Attachment } from '../../src/render/message.js';
import { deleteMember } from '../../src/service/member/deletion.js';
import { exportMember } from '../../src/service/member/export.js';

/** Writes JSON piece by piece, so that other commands go on while a large file is made. */
async function toJsonFile(name: string, value: object): Promise<Attachment> {
  const pieces: Buffer[] = [];
  for (const piece of stringifyChunked(value, null, 1)) {
    pieces.push(Buffer.from(piece));
    await setImmediate();
  }
  return { name, bytes: Buffer.concat(pieces) };
}

export const dataExport: Command = defineCommand({
  path: 'wordle data export',
  requires: 'anyone',
  answers: 'private',
  async run({ visit, service, caller, details: { maxFileBytes = Infinity } }) {
    // This empty action stores the interaction's ID, and nothing about the server that it came from.
    await visit.actEverywhere(() => undefined);
    const json = await toJsonFile('wordle-data.json', await exportMember(service, caller.memberId));
    const file = await fitAttachment(json, maxFileBytes);
    return file ? privately((t) => ({ text: t('data-export'), files: [file] })) : privately('data-export-too-large');
  },
  controls: [{ name: 'export-data', answers: 'private', run: (context) => dataExport.run(context, {}) }],
});

export const dataDelete: Command = defineCommand({
  path: 'wordle data delete',
  requires: 'anyone',
  answers: 'private',
  run: ({ caller }) =>
    privately((t) => ({
      text: t('data-delete-warning'),
      buttons: [{ id: controlId('delete-data', caller.memberId), label: t('button-delete'), tone: 'danger' }],
    })),
  controls: [
    { name: 'ask-delete', answers: 'private', run: (context) => dataDelete.run(context, {}) },
    {
      name: 'delete-data',
      answers: 'update',
      async run({ visit, caller, roster }, { args: [memberId] }) {
        if (memberId !== caller.memberId) return { ...privately('not-your-button'), replaces: false };
        const roles = await visit.actEverywhere((context) => deleteMember(context, memberId));
        // The record of who holds the champion's role has just been deleted, so nothing would take it back later.
        await Promise.all(roles.map((holder) => roster.takeRole(holder)));
        return privately('data-deleted');
      },
    },
  ],
});
