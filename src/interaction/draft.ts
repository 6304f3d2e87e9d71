import type { PlainMessageId, Translator } from '../i18n/translator.js';
import type { Form, Message } from '../render/message.js';
import type { Reply, Visibility } from './request.js';

/** A reply that is not yet in words, since its language depends on who will see it. */
export interface Draft {
  visibility: Visibility;
  write(t: Translator): Promise<Reply> | Reply;
  refusal?: undefined;
}

type Render = (t: Translator) => Promise<Message> | Message;

function draft(visibility: Visibility, render: Render, replaces?: boolean): Draft {
  return { visibility, write: async (t) => ({ type: 'message', visibility, replaces, ...(await render(t)) }) };
}

export function publicly(render: Render): Draft {
  return draft('public', render);
}

/** With `replaces`, it takes the place of the private message whose button was pressed. */
export function privately(render: Render | PlainMessageId, { replaces = false } = {}): Draft {
  return draft('private', typeof render === 'string' ? (t) => ({ text: t(render) }) : render, replaces);
}

export function asking(render: (t: Translator) => Form): Draft {
  return { visibility: 'private', write: (t) => ({ type: 'form', form: render(t) }) };
}
