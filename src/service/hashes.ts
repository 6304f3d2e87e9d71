// What must be remembered of a member after their data is gone. Without the secret, a hash reveals none of its parts.
import { createHmac } from 'node:crypto';
import type { Day } from '../game/calendar.js';
import type { GameKind } from '../game/kinds.js';
import type { Context } from './context.js';

type Keyed = Pick<Context, 'secret'>;

const hash = ({ secret }: Keyed, ...parts: (string | number)[]): string =>
  createHmac('sha256', secret).update(parts.join(':')).digest('hex');

/** Stands for "this member has had this day's words here, in this kind of game". */
export const soloMarker = (keyed: Keyed, kind: GameKind, serverId: string, memberId: string, day: Day): string =>
  hash(keyed, kind, serverId, memberId, day);

/** Stands for "this member set this challenge". */
export const authorMarker = (keyed: Keyed, gameId: string, memberId: string): string =>
  hash(keyed, 'author', gameId, memberId);

/** Stands for "this member made this guess", so that the server's limits on turns still bind them. */
export const guessMarker = (keyed: Keyed, gameId: string, memberId: string, turn: number): string =>
  hash(keyed, 'guess', gameId, memberId, turn);

/** Stands for "this member has had their try in this race". */
export const racerMarker = (keyed: Keyed, raceId: string, memberId: string): string =>
  hash(keyed, 'racer', raceId, memberId);

/** Stands for a member in one server, or with none, everywhere. */
export const memberHash = (keyed: Keyed, serverId: string | null, memberId: string): string =>
  hash(keyed, 'member', serverId ?? '', memberId);

export const nameHash = (keyed: Keyed, serverId: string, name: string): string => hash(keyed, 'name', serverId, name);
