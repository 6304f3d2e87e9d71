/** A member, or a plain name that waits to be matched to one. */
export type Player = { memberId: string; name: string | null } | { memberId: null; name: string };

export interface Member {
  id: string;
  name: string;
}

/** Discord allows no longer name. */
const LONGEST_NAME = 32;
const UNPRINTABLE = /[\p{Cc}\p{Cs}\uFFFD]/gu;

/** A name in the one spelling under which it is stored and compared, or null if nothing is left of it. */
export function playerName(raw: string): string | null {
  // Normalizing takes quadratic time on a long run of accents, so the text is cut roughly first.
  const rough = raw.trim().slice(0, 4 * LONGEST_NAME);
  const name = rough.replace(UNPRINTABLE, '').normalize();
  return (name.length > LONGEST_NAME ? Array.from(name).slice(0, LONGEST_NAME).join('') : name).trim() || null;
}
