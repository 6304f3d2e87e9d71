import { setTimeout as sleep } from 'node:timers/promises';
import type { PlainMessageId, Translator } from '../i18n/translator.js';
import type { Form, Message } from '../render/message.js';
import type { MessageReply, Reply, Visibility } from './request.js';

/** A reply that is not yet in words, since its language depends on who will see it. */
export interface Draft {
  visibility: Visibility;
  write(t: Translator): Promise<Reply> | Reply;
  /** A private message to send after it. */
  followUp?: Render;
  refusal?: undefined;
}

type Rendered = Message & Pick<MessageReply, 'afterwards'>;
export type Render = (t: Translator) => Promise<Rendered> | Rendered;

function draft(visibility: Visibility, render: Render, replaces?: boolean): Draft {
  return { visibility, write: async (t) => ({ type: 'message', visibility, replaces, ...(await render(t)) }) };
}

/** With `replaces`, it takes the place of the card whose button was pressed. */
export function publicly(render: Render, { replaces = false } = {}): Draft {
  return draft('public', render, replaces);
}

/** With `replaces`, it takes the place of the private message whose button was pressed. */
export function privately(render: Render | PlainMessageId, { replaces = false } = {}): Draft {
  return draft('private', typeof render === 'string' ? (t) => ({ text: t(render) }) : render, replaces);
}

export function asking(render: (t: Translator) => Form): Draft {
  return { visibility: 'private', write: (t) => ({ type: 'form', form: render(t) }) };
}

/** Work that ends this soon shows no progress at all. */
const QUICK_MS = 1000;
const UPDATE_MS = 3000;
/** Discord lets a reply be edited for 15 minutes. */
const MAX_UPDATES = (14 * 60_000) / UPDATE_MS;

/** A private reply that shows the progress of long work, and then what it came to. `work` must not reject. */
export function inProgress(work: Promise<Render>, progress: Render): Draft {
  const within = (ms: number): Promise<Render | null> => Promise.race([work, sleep(ms, null, { ref: false })]);

  async function* updates(t: Translator): AsyncGenerator<Message> {
    for (let update = 0; update < MAX_UPDATES; update += 1) {
      const done = await within(UPDATE_MS);
      yield (done ?? progress)(t);
      if (done) return;
    }
  }

  return {
    visibility: 'private',
    async write(t) {
      const done = await within(QUICK_MS);
      const message = await (done ?? progress)(t);
      return { type: 'message', visibility: 'private', ...message, updates: done ? undefined : updates(t) };
    },
  };
}
