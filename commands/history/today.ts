import { defineCommand } from '../../src/interaction/command.js';
import { privately, publicly } from '../../src/interaction/draft.js';
import { controlId } from '../../src/render/controls.js';
import { renderDayPage, renderToday } from '../../src/render/history/day.js';
import { asScreen, backButton } from '../../src/render/screens/parts.js';
import { readDay } from '../../src/service/history/recap-content.js';
import { ownToday } from '../../src/service/member/own-days.js';

const MAX_GRIDS = 2000;

export const today = defineCommand({
  path: 'wordle today',
  requires: 'anyone',
  answers: 'public',
  async run({ visit }) {
    const results = await visit.actAlongside((action) => readDay(action, ownToday(action)));
    return publicly((t) => renderToday(t, results));
  },
  controls: [
    {
      name: 'today',
      answers: 'update',
      async run({ visit }) {
        const results = await visit.actAlongside((action) => readDay(action, ownToday(action)));
        return privately((t) => asScreen(renderToday(t, results, []), backButton(t)));
      },
    },
    {
      name: 'day',
      answers: 'update',
      async run({ visit }, { args: [day, page], onLayout }) {
        const results = await visit.actAlongside((action) =>
          readDay(action, Number(day) || ownToday(action), { grids: MAX_GRIDS }),
        );
        return privately((t) => {
          const message = renderDayPage(t, results, Number(page) || 1);
          return onLayout ? asScreen(message, backButton(t, controlId('today'))) : message;
        });
      },
    },
  ],
});
