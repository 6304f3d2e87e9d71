import { defineCommand } from '../src/chat/command.js';
import { privately } from '../src/chat/request.js';
import { renderExport } from '../src/render/member-data.js';
import { exportMember } from '../src/service/member-data.js';

export const dataExport = defineCommand({
  path: 'wordle data export',
  description: 'Get a private copy of all that is stored about you',
  options: {},
  answers: 'private',
  run: async ({ service, caller }) =>
    privately(renderExport(await service.once(caller, (context) => exportMember(context, caller.memberId)))),
});
