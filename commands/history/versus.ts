import type { Translator } from '../../src/i18n/translator.js';
import { defineCommand } from '../../src/interaction/command.js';
import { privately, publicly } from '../../src/interaction/draft.js';
import { controlId } from '../../src/render/controls.js';
import { gameTitle } from '../../src/render/history/games.js';
import { bold, lines, mention } from '../../src/render/markup.js';
import { asScreen, backButton } from '../../src/render/screens/parts.js';
import { readVersus, type Versus } from '../../src/service/history/stats.js';

function describe(t: Translator, { memberIds: [own, rival], games }: Versus): string {
  const total = (of: 'wins' | 'draws' | 'losses'): number => games.reduce((sum, record) => sum + record[of], 0);
  return lines(
    t('versus-heading', { member: mention(t, own), rival: mention(t, rival) }),
    bold(t('versus-record', { wins: total('wins'), draws: total('draws'), losses: total('losses') })),
    ...games.map((record) => `${gameTitle(t, record.game)}: ${t('versus-record', record)}`),
  );
}

export const versus = defineCommand({
  path: 'wordle versus',
  requires: 'anyone',
  options: { member: { type: 'member', required: true } },
  answers: 'public',
  async run({ visit, caller }, { member }) {
    if (member === caller.memberId) return privately('versus-self');
    const record = await visit.actAlongside((action) => readVersus(action, member));
    return record.games.length === 0 ? privately('versus-none') : publicly((t) => describe(t, record));
  },
  controls: [
    {
      name: 'versus',
      answers: 'update',
      async run({ visit }, { args: [member = ''] }) {
        const record = await visit.actAlongside((action) => readVersus(action, member));
        return privately((t) => {
          const text = record.games.length === 0 ? t('versus-none') : describe(t, record);
          return asScreen({ text }, backButton(t, controlId('stats', '', member)));
        });
      },
    },
  ],
});
