import { isoDate } from '../../game/calendar.js';
import { insertSoloMarker } from '../../storage/queries/bookkeeping.js';
import {
  eraseMember,
  listGamesOf,
  listGuessesOf,
  listServersOf,
  listStandingsOf,
} from '../../storage/queries/member-data.js';
import { findMember, findPreferences, listWonDays } from '../../storage/queries/members.js';
import type { Context } from '../context.js';
import { isOutOfTime } from '../play/games.js';
import { soloMarker } from '../play/solo.js';

const timestamp = (at: number): string => new Date(at).toISOString();

async function exportGames({ tx }: Context, memberId: string): Promise<object[]> {
  const guessesByGame = new Map<string, object[]>();
  for (const { gameId, turn, word, guessedAt } of await listGuessesOf(tx, { memberId })) {
    guessesByGame.set(gameId, [...(guessesByGame.get(gameId) ?? []), { turn, word, at: timestamp(guessedAt) }]);
  }
  return (await listGamesOf(tx, { memberId })).map((game) => {
    const startedByYou = game.starterId === memberId;
    const ownChallenge = startedByYou && game.kind === 'challenge';
    return {
      serverId: game.serverId,
      channelId: game.kind === 'solo' ? undefined : game.place,
      kind: game.kind,
      rules: game.rules,
      date: game.day === null ? undefined : isoDate(game.day),
      openedAt: timestamp(game.openedAt),
      startedByYou,
      status: game.status,
      // An export must not be a way to look up the answer.
      word: game.endedAt !== null || ownChallenge ? game.word : undefined,
      clue: ownChallenge ? game.clue : undefined,
      yourGuesses: guessesByGame.get(game.id) ?? [],
    };
  });
}

/** All that is stored about a member, in every server, and nothing about anyone else. */
export async function exportMember(context: Context, memberId: string): Promise<object> {
  const { tx, now } = context;
  const servers: object[] = [];
  for (const { serverId } of await listServersOf(tx, { memberId })) {
    const key = { serverId, memberId };
    const member = await findMember(tx, key);
    servers.push({
      serverId,
      reminder: member?.reminder === 1,
      bestStreak: member?.best ?? 0,
      wonDays: (await listWonDays(tx, key)).map(({ day }) => isoDate(day)).sort(),
      standings: (await listStandingsOf(tx, key)).map(({ lastDay, ...standing }) =>
        standing.period === 'all' ? standing : { ...standing, until: isoDate(lastDay) },
      ),
    });
  }
  const style = (await findPreferences(tx, { memberId }))?.style ?? null;
  return { memberId, exportedAt: timestamp(now), style, servers, games: await exportGames(context, memberId) };
}

/** Removes a member everywhere. Shared games and the servers' streaks stay whole. */
export async function deleteMember({ tx, now, secret }: Context, memberId: string): Promise<void> {
  const serverIds = (await listServersOf(tx, { memberId })).map(({ serverId }) => serverId);
  for (const serverId of serverIds) await tx.lock(serverId);

  const guessedIn = new Set((await listGuessesOf(tx, { memberId })).map(({ gameId }) => gameId));
  for (const game of await listGamesOf(tx, { memberId })) {
    const { id, kind, serverId, day, expiresAt } = game;
    if (kind !== 'solo' || day === null || expiresAt === null || isOutOfTime(game, now) || !guessedIn.has(id)) continue;
    await insertSoloMarker(tx, { hash: soloMarker(secret, serverId, memberId, day), expiresAt });
  }
  await eraseMember(tx, memberId, serverIds);
}
