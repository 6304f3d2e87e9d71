import { isPictured, type GameView } from '../game/view.js';
import type { Ordering } from '../storage/database.js';
import { addReceipt, insertReceipt } from '../storage/queries/bookkeeping.js';
import { listOpenGames } from '../storage/queries/games.js';
import { findPreferences, saveDisplayName } from '../storage/queries/members.js';
import { findActionBasis } from '../storage/queries/servers.js';
import type { Action, Caller, Context } from './context.js';
import type { GameService } from './game-service.js';
import { memberHash } from './hashes.js';
import { isOptedOut } from './outside/exclusions.js';
import { seenBy } from './play/showing.js';
import { audienceOf, claimGreeting, enterServer, type Audience } from './server/servers.js';
import { settingsOf } from './server/settings.js';

export { OutcomeUnknown } from '../storage/database.js';

/** The interaction was delivered before, and has had its answer. */
export class AlreadyHandled extends Error {}

/** The caller is barred from playing in this server, and asked for something that barred members may not do. */
export class Barred extends Error {}

type Act<T> = (action: Action) => Promise<T> | T;

/** The work of one interaction. Its first transaction stores a receipt, and throws AlreadyHandled if there is one. */
export class Visit {
  /** The dailies that its actions found to have run out of time. */
  readonly lapsed: GameView[] = [];
  /** Whether the caller is the manager who is to be pointed to the set-up. */
  greets = false;
  /** How to word what everyone sees. The first action finds out what the server has asked for. */
  audience: Audience;
  readonly #service: GameService;
  readonly #caller: Caller;
  readonly #refusesBarred: boolean;
  #hasReceipt = false;

  constructor(service: GameService, caller: Caller, { refusesBarred = false } = {}) {
    this.#refusesBarred = refusesBarred;
    this.audience = { serverId: caller.serverId, language: '', showsNames: false, isDirect: false };
    this.#service = service;
    this.#caller = caller;
  }

  /** Acts with the caller's server to itself. Such actions run one after another, across processes too. */
  act<T>(work: Act<T>): Promise<T> {
    return this.#act(work, { key: this.#caller.serverId });
  }

  /** For an action that changes only what is the caller's own. It may overlap with such actions of other members. */
  actAlongside<T>(work: Act<T>): Promise<T> {
    return this.#act(work, { key: this.#caller.serverId, part: this.#caller.memberId });
  }

  /** For a command whose work is too long for one transaction: stores the receipt, and makes the server known. */
  begin(): Promise<void> {
    // The command may be the one that opts out of having a name stored.
    const { serverId: key, memberId: part } = this.#caller;
    return this.#act(() => undefined, { key, part }, { storesName: false });
  }

  /** For work across servers, which takes the locks that it needs. */
  async actEverywhere<T>(work: (context: Context) => Promise<T> | T): Promise<T> {
    // A bar belongs to one server, so it takes an action there to find it.
    if (this.#refusesBarred) await this.begin();
    const done = await this.#service.run(async (context) =>
      (await this.#isFirstDelivery(context)) ? { result: await work(context) } : null,
    );
    return this.#acknowledge(done).result;
  }

  async #act<T>(work: Act<T>, ordering: Ordering, { storesName = true } = {}): Promise<T> {
    const done = await this.#service.run(async (context) => {
      const action = await this.#open(context, storesName);
      if (!action) return null;
      if (this.#refusesBarred && action.profile.barred) return 'barred';
      const result = await work(action);
      return { result, action, greets: !action.server.greeted && (await claimGreeting(action)) };
    }, ordering);
    if (done === 'barred') throw new Barred();
    const { result, greets, action } = this.#acknowledge(done);
    this.lapsed.push(...action.lapsed.map((game) => seenBy(action, game, this.#caller.memberId)));
    this.greets ||= greets;
    this.audience = audienceOf(action);
    return result;
  }

  async #open(context: Context, storesName: boolean): Promise<Action | null> {
    const { tx, now } = context;
    const caller = this.#caller;
    const { serverId, channelId, memberId, name, sentAt, interactionId } = caller;
    const [basis, openGames] = await Promise.all([
      findActionBasis(tx, { id: serverId, memberId, sentAt, interactionId }),
      listOpenGames(tx, { serverId, memberId, channelId }),
    ]);
    if (!basis) {
      if (!(await this.#isFirstDelivery(context))) return null;
    } else if (!this.#hasReceipt) {
      if (basis.hasReceipt) return null;
      addReceipt(tx, { sentAt, interactionId });
    }

    const server = await enterServer(context, caller, basis?.server);
    const barred = basis?.bars?.includes(memberHash(context, serverId, memberId)) ?? false;
    const profile = { barred, ...(basis?.preferences ?? (await findPreferences(tx, { memberId }))) };
    const { names, style } = settingsOf(server);
    const isNewName = storesName && name !== null && name !== basis?.name && (names || isPictured(style));
    if (isNewName && !(await isOptedOut(context, memberId))) {
      saveDisplayName(tx, { serverId, memberId, name, namedAt: now });
    }
    return { caller, server, profile, openGames, lapsed: [], ...context };
  }

  async #isFirstDelivery({ tx }: Context): Promise<boolean> {
    const { sentAt, interactionId } = this.#caller;
    return this.#hasReceipt || (await insertReceipt(tx, { sentAt, interactionId })) !== undefined;
  }

  /** Throws outside the transaction, which may be shared with other actions and has not failed. */
  #acknowledge<Done>(done: Done | null): Done {
    if (done === null) throw new AlreadyHandled();
    this.#hasReceipt = true;
    return done;
  }
}
