import pLimit from 'p-limit';
import type { GameService } from '../service/game-service.js';

/** Leaves most of a process's connections to commands. */
export const TRANSACTIONS_AT_ONCE = 3;

/** The service for work that no member waits for: a few transactions at a time, each after a lull in the commands. */
export function behindCommands(service: GameService, lull: () => Promise<void>): GameService {
  const inTurn = pLimit(TRANSACTIONS_AT_ONCE);
  return service.pacedBy((transaction) => lull().then(() => inTurn(transaction)));
}
