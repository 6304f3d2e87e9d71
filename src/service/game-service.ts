import { randomBytes, randomUUID } from 'node:crypto';
import type { Database } from '../storage/database.js';
import { ensureSecret, insertReceipt } from '../storage/queries/bookkeeping.js';
import type { Game } from '../storage/queries/games.js';
import type { Action, Caller, Context } from './context.js';
import { openCallersServer } from './server/servers.js';

export interface Dependencies extends Pick<Context, 'lexicon' | 'choose' | 'defaultZone'> {
  database: Database;
  clock: () => number;
}

/** The interaction was delivered before, and has had its answer. */
export class AlreadyHandled extends Error {}

/** Runs the functions of this folder, each call in one transaction that is on disk before it resolves. */
export class GameService {
  readonly #dependencies: Dependencies;
  readonly #secret: string;

  private constructor(dependencies: Dependencies, secret: string) {
    this.#dependencies = dependencies;
    this.#secret = secret;
  }

  static async open(dependencies: Dependencies): Promise<GameService> {
    const fresh = { name: 'words', value: randomBytes(32).toString('hex') };
    const stored = await dependencies.database.transaction((tx) => ensureSecret(tx, fresh));
    return new GameService(dependencies, (stored ?? fresh).value);
  }

  /** For work that is safe to repeat. */
  run<T>(work: (context: Context) => Promise<T>, willLock?: string): Promise<T> {
    const { database, clock, lexicon, choose, defaultZone } = this.#dependencies;
    const secret = this.#secret;
    return database.transaction((tx) => work({ tx, now: clock(), lexicon, choose, defaultZone, secret }), willLock);
  }

  /** For an interaction: a second delivery of it throws AlreadyHandled. */
  once<T>({ interactionId, sentAt, serverId }: Caller, work: (context: Context) => Promise<T>): Promise<T> {
    return this.run(async (context) => {
      if (!(await insertReceipt(context.tx, { sentAt, interactionId }))) throw new AlreadyHandled();
      return work(context);
    }, serverId);
  }

  /** For an interaction within one server. Actions in the same server take turns, across processes too. */
  act<T>(caller: Caller, work: (action: Action) => Promise<T>): Promise<{ result: T; lapsed: Game[] }> {
    return this.once(caller, async (context) => {
      const server = await openCallersServer(context, caller);
      const action: Action = { caller, server, lapsed: [], ...context };
      return { result: await work(action), lapsed: action.lapsed };
    });
  }

  /** Resolves once a write has reached the disk, as every action needs. */
  async probe(): Promise<void> {
    await this.run(({ tx, now }) => insertReceipt(tx, { sentAt: now, interactionId: randomUUID() }));
  }
}
