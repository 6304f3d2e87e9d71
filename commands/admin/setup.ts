import { STYLES } from '../../src/game/view.js';
import { inviteNote } from '../../src/interaction/bot-access.js';
import { defineCommand, type CommandContext, type Response } from '../../src/interaction/command.js';
import { privately } from '../../src/interaction/draft.js';
import { findProblems } from '../../src/interaction/problems.js';
import { renderSetup } from '../../src/render/settings.js';
import { RECAP_MODES, RECOMMENDED, setUp, type SetupChange } from '../../src/service/server/setup.js';

function changeFor(control: string | undefined, chosen: readonly string[]): SetupChange {
  const [value] = chosen;
  switch (control) {
    case 'zone':
      return { settings: { timezone: value } };
    case 'style':
      return { settings: { style: STYLES.find((style) => style === value) } };
    case 'recap':
      return { recap: RECAP_MODES.find((mode) => mode === value) };
    case 'extras':
      return { extras: chosen };
    default:
      return control === 'recommended' ? { settings: RECOMMENDED, recap: 'live' } : {};
  }
}

async function show(context: CommandContext, wanted: SetupChange): Promise<Response> {
  const { visit, hasBot } = context;
  const lacksBot = !hasBot && (wanted.recap ?? 'off') !== 'off';
  const view = await visit.act((action) => setUp(action, lacksBot ? { ...wanted, recap: undefined } : wanted));
  if (view.refusal) return view;
  const problems = await findProblems(context, view);
  return privately((t) => renderSetup(t, view, lacksBot ? inviteNote(t, context) : problems(t)));
}

export const adminSetup = defineCommand({
  path: 'wordle-admin setup',
  requires: 'manager',
  answers: 'private',
  run: (context) => show(context, {}),
  controls: [
    {
      name: 'setup',
      answers: 'update',
      run: (context, { args: [control], chosen = [] }) => show(context, changeFor(control, chosen)),
    },
  ],
});
