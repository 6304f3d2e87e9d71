import { defineCommand, type CommandContext, type Response } from '../../src/interaction/command.js';
import { privately } from '../../src/interaction/draft.js';
import { renderHelp, TOPICS } from '../../src/render/screens/help.js';
import { readPrivateStyle } from '../../src/service/member/preferences.js';

async function show({ service, caller, surface }: CommandContext, wanted?: string): Promise<Response> {
  const topic = TOPICS.find((known) => known === wanted) ?? 'basics';
  const style = await service.run((context) => readPrivateStyle(context, caller));
  return privately((t) => renderHelp(t, topic, style, surface));
}

export const help = defineCommand({
  path: 'wordle help',
  requires: 'anyone',
  answers: 'private',
  run: (context) => show(context),
  controls: [{ name: 'help', answers: 'update', run: (context, { chosen }) => show(context, chosen?.[0]) }],
});
