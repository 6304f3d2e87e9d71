import type { Player, Score } from '../../history/formats/message.js';
import { finishedBy, waitingName, type Result } from '../../history/results.js';
import { listDisplayNames } from '../../storage/queries/members.js';
import { listPageOfDays } from '../../storage/queries/results.js';
import { pagesOf, type GameService } from '../game-service.js';

const inOrder = (a: Result, b: Result): number =>
  a.day - b.day || (a.game === b.game ? (a.memberId < b.memberId ? -1 : 1) : a.game < b.game ? -1 : 1);

/** All of a server's results, oldest first, read in pieces so that nobody waits for it. */
export async function* exportResults(
  service: GameService,
  serverId: string,
): AsyncGenerator<{ player: Player; score: Score }> {
  const named = await service.run(({ tx }) => listDisplayNames(tx, { serverId }));
  const names = new Map(named.map(({ memberId, name }) => [memberId, name]));
  const { now } = service;
  const pages = pagesOf<Result>((last) =>
    service.run(({ tx }) => listPageOfDays(tx, { serverId, after: last?.day ?? 0 })),
  );
  for await (const page of pages) {
    for (const { memberId, ...score } of finishedBy(page, now).sort(inOrder)) {
      const name = waitingName(memberId);
      yield {
        player: name === null ? { memberId, name: names.get(memberId) ?? null } : { memberId: null, name },
        score,
      };
    }
  }
}
