import { buffer } from 'node:stream/consumers';
import { writeResultsCsv } from '../../src/import/results-csv.js';
import { defineCommand } from '../../src/interaction/command.js';
import { privately } from '../../src/interaction/draft.js';
import { fitAttachment } from '../../src/render/message.js';
import { exportResults } from '../../src/service/history/export.js';

export const adminExport = defineCommand({
  path: 'wordle-admin export',
  requires: 'manager',
  answers: 'private',
  async run({ visit, service, caller, details: { maxFileBytes = Infinity } }) {
    await visit.begin();
    const csv = await buffer(writeResultsCsv(exportResults(service, caller.serverId)));
    const file = await fitAttachment({ name: 'wordle-results.csv', bytes: csv }, maxFileBytes);
    if (!file) return privately((t) => t('export-too-large', { server: caller.serverId }));
    return privately((t) => ({ text: t('export-done'), files: [file] }));
  },
});
