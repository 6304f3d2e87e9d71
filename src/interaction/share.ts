import { paragraphs } from '../render/markup.js';
import type { Action } from '../service/context.js';
import { postHere } from './bot-access.js';
import type { CommandContext, Response } from './command.js';
import { privately, publicly, type Render } from './draft.js';
import { writePost } from './wording.js';

/**
 * Shows the channel something from a private message, which its caller has claimed so that it is shown only once. If the
 * post fails, `release` gives that claim up.
 */
export async function share(
  context: CommandContext,
  { key, render, release }: { key: string; render: Render; release: (action: Action) => void },
): Promise<Response> {
  const { visit, hasBot } = context;
  if (!hasBot) return publicly(render);
  // It is posted, since a public reply would point back to the private message.
  const post = await writePost(context, visit.audience, render);
  const { refusal } = await postHere(context, post, key);
  if (!refusal) return privately('share-done');

  await visit.actAlongside(release);
  const advice = refusal.code === 'no-permission' ? 'share-no-permission' : 'share-unconfirmed';
  return privately((t) => paragraphs(t(advice), post.text));
}
