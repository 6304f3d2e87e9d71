import { defineCommand } from '../../src/interaction/command.js';
import { privately } from '../../src/interaction/draft.js';
import { controlId } from '../../src/render/controls.js';
import { mention } from '../../src/render/markup.js';
import { removeMember } from '../../src/service/member/deletion.js';
import { setBar } from '../../src/service/outside/opting-out.js';
import { refuse } from '../../src/support/outcome.js';

export const adminMember = defineCommand({
  path: 'wordle-admin member',
  requires: 'manager',
  options: {
    member: { type: 'member', required: true },
    action: { type: 'string', required: true, choices: ['bar', 'unbar', 'remove'] },
  },
  answers: 'private',
  async run({ visit, caller }, { member: memberId, action: wanted }) {
    if (caller.scope.endsWith('dm')) return refuse({ code: 'not-in-a-server' });
    if (wanted === 'remove') {
      return privately((t) => ({
        text: t('member-remove-warning', { member: mention(t, memberId) }),
        buttons: [{ id: controlId('remove-member', memberId), label: t('button-remove'), tone: 'danger' }],
      }));
    }
    await visit.act((action) => setBar(action, memberId, wanted === 'bar'));
    return privately((t) =>
      t(wanted === 'bar' ? 'member-barred' : 'member-unbarred', { member: mention(t, memberId) }),
    );
  },
  controls: [
    {
      name: 'remove-member',
      answers: 'update',
      async run({ visit, roster }, { args: [memberId = ''] }) {
        const roles = await visit.act((action) => removeMember(action, memberId));
        await Promise.all(roles.map((holder) => roster.takeRole(holder)));
        return privately((t) => t('member-removed', { member: mention(t, memberId) }));
      },
    },
  ],
});
