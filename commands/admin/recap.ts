import { describeRoleFault, inspectionOf, needsBot } from '../../src/interaction/bot-access.js';
import { defineCommand, type CommandContext } from '../../src/interaction/command.js';
import { privately, type Draft } from '../../src/interaction/draft.js';
import { findProblems } from '../../src/interaction/problems.js';
import { passRole } from '../../src/interaction/roster.js';
import { paragraphs } from '../../src/render/markup.js';
import { renderSettings } from '../../src/render/settings.js';
import { readReigning } from '../../src/service/history/champions.js';
import { changeRecap, viewSettings } from '../../src/service/server/admin.js';

/** A lack of Manage Roles on the bot's side is no reason to refuse: the reply lists it, and it can be mended later. */
async function refuseRole(context: CommandContext, roleId: string): Promise<Draft | null> {
  const { details } = context;
  if (details.mayNotManageRoles) return privately('role-needs-manage-roles');
  const fault = details.faultOf?.(roleId) ?? (await inspectionOf(context)?.role(roleId));
  return fault && fault.code !== 'no-permission' ? privately(describeRoleFault(fault)) : null;
}

export const adminRecap = defineCommand({
  path: 'wordle-admin recap',
  requires: 'manager',
  options: {
    channel: { type: 'channel' },
    hour: { type: 'integer', range: [0, 23] },
    off: { type: 'boolean' },
    role: { type: 'role' },
    live: { type: 'boolean' },
  },
  answers: 'private',
  async run(context, { channel, role, ...changes }) {
    const { visit, caller, hasBot } = context;
    if (!hasBot && !changes.off) return needsBot(context);
    // The role @everyone has its server's ID.
    const roleId = role === caller.serverId ? null : role;
    const refusal = roleId && (await refuseRole(context, roleId));
    if (refusal) return refusal;
    let settings = await visit.act((action) => changeRecap(action, { channelId: channel, roleId, ...changes }));
    if (settings.recap?.roleRefused) {
      await passRole(context, caller.serverId, await visit.act(readReigning));
      settings = await visit.act(viewSettings);
    }
    const problems = await findProblems(context, settings);
    return privately((t) => paragraphs(renderSettings(t, settings), problems(t)));
  },
});
