import { defineCommand } from '../../src/interaction/command.js';
import { privately } from '../../src/interaction/draft.js';
import { paragraphs } from '../../src/render/markup.js';
import { KEPT_AFTER_REMOVAL_DAYS as days, KEPT_IDLE_DAYS as idleDays } from '../../src/service/server/retention.js';

export const help = defineCommand({
  path: 'wordle help',
  requires: 'anyone',
  answers: 'private',
  run: () =>
    privately((t) =>
      paragraphs(
        t('help-commands'),
        t('help-alone'),
        t('help-rules'),
        t('help-more'),
        t('help-data', { days, idleDays }),
      ),
    ),
});
