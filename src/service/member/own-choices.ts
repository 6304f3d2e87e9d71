// The style, language and rules that apply to the caller, from their preferences and their server's settings.
import type { Style } from '../../game/view.js';
import type { Action } from '../context.js';
import { serverLanguage, settingsOf } from '../server/settings.js';

/** The style of boards that only the caller sees: their own, or else the server's. */
export function privateStyle({ profile, server }: Action): Style {
  return profile.style ?? settingsOf(server).style;
}

/** The language of the caller's private games: their own choice, or else the server's. */
export function privateLanguage(action: Action): string {
  return action.profile.language ?? serverLanguage(action);
}

/** A member's preference for hard rules gives way to several boards, which cannot have them. */
export function privateRules({ profile }: Action, boards = 1): 'standard' | 'hard' {
  return profile.hard && boards === 1 ? 'hard' : 'standard';
}

/** The style of a reply that everyone sees, and of one that only the caller does. */
export type Styles = Record<'public' | 'private', Style>;

export function stylesOf(action: Action): Styles {
  return { public: settingsOf(action.server).style, private: privateStyle(action) };
}
