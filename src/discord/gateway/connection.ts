import {
  WebSocketShard,
  WebSocketShardEvents as Events,
  type FetchingStrategyOptions,
  type SessionInfo,
} from '@discordjs/ws';
import type { GatewayDispatchPayload } from 'discord-api-types/v10';

export interface ConnectionListener {
  /** It is about to spend one of the day's logins. */
  loggingIn(): void;
  up(): void;
  dispatch(payload: GatewayDispatchPayload): void;
}

export interface Ending {
  /** Null if the socket was given up before it closed. */
  code: number | null;
  cause: string | null;
  /** Null if it cannot be resumed. */
  session: SessionInfo | null;
}

const HANDSHAKE_MS = 10_000;
/** The socket was refused or cut, with no word from Discord. */
const ABNORMAL_CLOSE = 1006;

const never = (): Promise<never> => new Promise(() => undefined);

/**
 * One socket, from its opening to its close.
 *
 * Left to itself, @discordjs/ws reconnects at once and to the same URL, for ever. Before it does, it awaits
 * `retrieveSessionInfo` or `waitForIdentify`. Once this socket has ended, those never resolve, which leaves reconnecting
 * to `Shard`. The library does not promise that order, so package.json pins its exact version.
 */
export class Connection {
  readonly ended: Promise<Ending>;
  readonly #socket: WebSocketShard;
  #end: (code: number | null) => void = () => undefined;
  #greeted = false;
  #over = false;

  constructor(
    id: number,
    options: FetchingStrategyOptions,
    resumed: SessionInfo | null,
    setUpMs: number,
    listener: ConnectionListener,
  ) {
    let session = resumed;
    let lastKnown = resumed;
    let cause: string | null = null;
    this.#socket = new WebSocketShard(
      {
        options: { ...options, handshakeTimeout: HANDSHAKE_MS, helloTimeout: null, readyTimeout: null },
        retrieveSessionInfo: () => (this.#over ? never() : session),
        updateSessionInfo(_, latest) {
          session = latest;
          lastKnown = latest ?? lastKnown;
        },
        waitForIdentify: async () => {
          if (this.#over) await never();
          listener.loggingIn();
        },
      },
      id,
    );

    const watchdog = setTimeout(() => {
      cause = 'Discord did not answer.';
      void this.#socket.destroy();
      this.#end(null);
    }, setUpMs).unref();
    const up = (): void => {
      clearTimeout(watchdog);
      listener.up();
    };
    this.ended = new Promise<number | null>((resolve) => (this.#end = resolve)).then((code) => {
      this.#over = true;
      clearTimeout(watchdog);
      // The library drops the session at any network error, though Discord keeps it and the events that it has missed.
      return { code, cause, session: code === ABNORMAL_CLOSE || !this.#greeted ? lastKnown : session };
    });

    this.#socket
      .on(Events.Hello, () => {
        this.#greeted = true;
        if (this.#over) void this.#socket.destroy();
      })
      .on(Events.Ready, up)
      .on(Events.Resumed, up)
      .on(Events.Dispatch, ({ data }) => listener.dispatch(data))
      .on(Events.Error, ({ error }) => void (cause = error.message))
      .on(Events.Closed, ({ code }) => this.#end(code));
    // A failure to connect also closes the socket, and is handled there.
    this.#socket.connect().catch(() => undefined);
  }

  async close(): Promise<void> {
    // A socket that is destroyed during its handshake emits an error that has no listener, which would end the process.
    if (this.#greeted) await this.#socket.destroy();
    this.#end(null);
  }
}
