import type { Style } from '../../game/view.js';
import type { Translator } from '../../i18n/translator.js';
import { KEPT_AFTER_REMOVAL_DAYS as days, KEPT_IDLE_DAYS as idleDays } from '../../service/server/retention.js';
import { controlId } from '../controls.js';
import { heading, lines, paragraphs } from '../markup.js';
import type { Message } from '../message.js';
import type { Surface } from '../surface.js';
import { showExample } from './example.js';
import { backHomeButton, menuOf } from './parts.js';

export const TOPICS = [
  'basics',
  'alone',
  'boards',
  'together',
  'races',
  'rules',
  'ranks',
  'events',
  'outside',
  'coach',
  'preferences',
  'data',
  'admins',
  'moderation',
] as const;
export type Topic = (typeof TOPICS)[number];

function explain(t: Translator, topic: Topic, style: Style, surface: Surface): string {
  if (topic === 'data') return t('help-data', { days, idleDays });
  if (topic !== 'basics') return t(`help-${topic}`);
  const example = t('help-example', { word: t('example-word'), guess: t('example-guess') });
  return paragraphs(lines(example, showExample(t, style, surface)), t('help-basics'));
}

export function renderHelp(t: Translator, topic: Topic, style: Style, surface: Surface): Message {
  return {
    isLayout: true,
    text: lines(heading(t(`topic-${topic}`)), explain(t, topic, style, surface)),
    menus: [
      menuOf(controlId('help'), t('menu-topic'), TOPICS, topic === 'basics' ? null : topic, (each) =>
        t(`topic-${each}`),
      ),
    ],
    buttons: [{ tone: 'primary', ...backHomeButton(t) }],
  };
}
