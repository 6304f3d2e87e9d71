import { privatePlace } from '../game/game.js';
import type { GameView } from '../game/view.js';
import type { Ordering } from '../storage/database.js';
import { addReceipt, insertReceipt } from '../storage/queries/bookkeeping.js';
import { listOpenGames } from '../storage/queries/games.js';
import { findPreferences, saveDisplayName } from '../storage/queries/members.js';
import { findOpening } from '../storage/queries/servers.js';
import type { Action, Caller, Context } from './context.js';
import type { GameService } from './game-service.js';
import { memberHash } from './hashes.js';
import { enterServer } from './server/servers.js';
import { serverLanguage, settingsOf } from './server/settings.js';
import { claimGreeting } from './server/setup.js';
import { seenBy } from './play/boards.js';

export { OutcomeUnknown } from '../storage/database.js';

/** The interaction was delivered before, and has had its answer. */
export class AlreadyHandled extends Error {}

type Act<T> = (action: Action) => Promise<T> | T;

/** The work of one interaction. Its first transaction stores a receipt, and throws AlreadyHandled if there is one. */
export class Visit {
  /** The dailies that its actions found to have run out of time. */
  readonly lapsed: GameView[] = [];
  /** Whether the caller is the manager who is to be pointed to the set-up. */
  greets = false;
  /** Whether the server has members written by name. */
  showsNames = false;
  /** The server's, for what everyone sees. */
  language = '';
  readonly #service: GameService;
  readonly #caller: Caller;
  #hasReceipt = false;

  constructor(service: GameService, caller: Caller) {
    this.#service = service;
    this.#caller = caller;
  }

  /** Acts with the caller's server to itself. Actions in one server take turns, across processes too. */
  act<T>(work: Act<T>): Promise<T> {
    return this.#act(work, { key: this.#caller.serverId });
  }

  /** For an action that changes only what is the caller's own, and so need not wait for other members' like it. */
  actAlongside<T>(work: Act<T>): Promise<T> {
    return this.#act(work, { key: this.#caller.serverId, part: this.#caller.memberId });
  }

  /** For a command whose work is too long for one transaction: stores the receipt, and makes the server known. */
  begin(): Promise<void> {
    return this.actAlongside(() => undefined);
  }

  /** For work across servers, which takes the locks that it needs. */
  async actEverywhere<T>(work: (context: Context) => Promise<T> | T): Promise<T> {
    const done = await this.#service.run(async (context) =>
      (await this.#isFirstDelivery(context)) ? { result: await work(context) } : null,
    );
    return this.#acknowledge(done).result;
  }

  async #act<T>(work: Act<T>, turn: Ordering): Promise<T> {
    const done = await this.#service.run(async (context) => {
      const action = await this.#open(context);
      return (
        action && {
          result: await work(action),
          greets: !action.server.greeted && (await claimGreeting(action)),
          action,
        }
      );
    }, turn);
    const { result, greets, action } = this.#acknowledge(done);
    this.lapsed.push(...action.lapsed.map((game) => seenBy(action, game, this.#caller.memberId)));
    this.greets ||= greets;
    this.language = serverLanguage(action);
    this.showsNames = settingsOf(action.server).names;
    return result;
  }

  async #open(context: Context): Promise<Action | null> {
    const { tx, now } = context;
    const caller = this.#caller;
    const { serverId, channelId: channel, memberId, name, sentAt, interactionId } = caller;
    const solo = privatePlace(memberId, 'solo');
    const [practice, race] = [privatePlace(memberId, 'private-practice'), privatePlace(memberId, 'race')];
    const [opening, openGames] = await Promise.all([
      findOpening(tx, { id: serverId, memberId, sentAt, interactionId }),
      listOpenGames(tx, { serverId, memberId, channel, solo, practice, race }),
    ]);
    if (!opening) {
      if (!(await this.#isFirstDelivery(context))) return null;
    } else if (!this.#hasReceipt) {
      if (opening.hasReceipt) return null;
      addReceipt(tx, { sentAt, interactionId });
    }

    const server = enterServer(context, caller, opening?.server);
    const barred = opening?.bars?.includes(memberHash(context, serverId, memberId)) ?? false;
    const profile = { barred, ...(opening?.preferences ?? (await findPreferences(tx, { memberId }))) };
    if (name !== null && name !== opening?.name && settingsOf(server).names) {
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
