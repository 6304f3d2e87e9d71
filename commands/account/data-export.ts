import { defineCommand } from '../../src/interaction/command.js';
import { privately } from '../../src/interaction/request.js';
import { renderExport } from '../../src/render/settings/member-data.js';
import { exportMember } from '../../src/service/member/member-data.js';

export const dataExport = defineCommand({
  path: 'wordle data export',
  description: 'Get a private copy of all that is stored about you',
  options: {},
  answers: 'private',
  run: async ({ service, caller }) =>
    privately(renderExport(await service.once(caller, (context) => exportMember(context, caller.memberId)))),
});
