import { renderOwnGame } from '../render/board/game-replies.js';
import type { Action } from '../service/context.js';
import type { ShownOwnGame } from '../service/play/own-games.js';
import type { Refusable } from '../service/refusal.js';
import type { CommandContext, Response } from './command.js';
import { privately } from './draft.js';

/** Runs an action on one of the caller's private games, and answers with its board. */
export async function actOnOwnGame(
  { visit, surface }: CommandContext,
  work: (action: Action) => Promise<Refusable<ShownOwnGame>>,
): Promise<Response> {
  const shown = await visit.actAlongside(work);
  return shown.refusal ? shown : privately((t) => renderOwnGame(t, shown, surface));
}
