import { defineCommand } from '../../src/interaction/command.js';
import { privately } from '../../src/interaction/request.js';
import { renderDeleteWarning } from '../../src/render/settings/member-data.js';
import { deleteMember } from '../../src/service/member/member-data.js';

export const dataDelete = defineCommand({
  path: 'wordle data delete',
  description: 'Erase all that is stored about you, in every server',
  options: {},
  answers: 'private',
  run: ({ caller }) => privately(renderDeleteWarning(caller.memberId)),
  controls: [
    {
      name: 'delete-data',
      answers: 'private',
      async run({ service, caller }, { args: [memberId], onPrivateMessage }) {
        if (memberId !== caller.memberId) return privately({ text: 'That button is for another member.' });
        await service.once(caller, (context) => deleteMember(context, memberId));
        return { ...privately({ text: 'Your data is deleted.' }), replaces: onPrivateMessage };
      },
    },
  ],
});
