import { defineCommand, type CommandContext, type Response } from '../../src/interaction/command.js';
import { privately } from '../../src/interaction/draft.js';
import { controlId } from '../../src/render/controls.js';
import { literal, mention } from '../../src/render/markup.js';
import { linkName, listLinkableNames } from '../../src/service/outside/links.js';

async function link({ visit }: CommandContext, typed: string, linkTo?: string): Promise<Response> {
  const change = await visit.act((action) => linkName(action, typed, linkTo));
  if (change.refusal) return change;
  return privately((t) => {
    const facts = { name: literal(change.name), member: mention(t, change.memberId), results: change.results };
    if (linkTo === undefined)
      return { text: t(change.memberId === null ? 'link-undone' : 'link-undone-matched', facts) };
    return {
      text: t('link-done', facts),
      buttons: [{ id: controlId('unlink', change.name), label: t('button-undo') }],
    };
  });
}

export const adminLink = defineCommand({
  path: 'wordle-admin link',
  requires: 'manager',
  options: {
    name: {
      type: 'string',
      required: true,
      async suggest(typed, { service, caller }) {
        const names = await service.run((context) => listLinkableNames(context, caller.serverId));
        return names.filter((name) => name.toLowerCase().includes(typed.trim().toLowerCase()));
      },
    },
    member: { type: 'member' },
  },
  answers: 'private',
  run: (context, { name, member }) => link(context, name, member),
  // A name may hold the colons that separate a button's arguments.
  controls: [{ name: 'unlink', answers: 'private', run: (context, { args }) => link(context, args.join(':')) }],
});
