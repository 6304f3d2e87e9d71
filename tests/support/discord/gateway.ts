// The gateway's side of the protocol: hello, identify, heartbeats, and resuming with a replay.
import type { Server } from 'node:http';
import { WebSocketServer, type WebSocket } from 'ws';

export const APPLICATION_ID = '800000000000000008';
export const BOT_USER = { id: APPLICATION_ID, username: 'wordle', discriminator: '0', avatar: null, bot: true };

const REPLAYABLE = 500;
const INVALID_SESSION = JSON.stringify({ op: 9, d: false });

interface Session {
  socket: WebSocket;
  shard: [id: number, count: number];
  sequence: number;
  history: { sequence: number; frame: string }[];
}

const shardOf = (guildId: string | undefined, count: number) => Number((BigInt(guildId ?? 0) >> 22n) % BigInt(count));

export class Gateway {
  guilds: string[] = [];
  /** Listed at login, but never sent. */
  unavailable: string[] = [];
  /** Set to answer a login with this close code. */
  closeOnIdentify: number | undefined;
  intents: number | undefined;
  /** The application's, which hold the portal's Message Content switch. */
  flags = 0;
  url = '';
  /** Where sessions are told to resume, if not at `url`. */
  resumeUrl: string | undefined;
  /** Set to end each session as soon as it has begun. */
  invalidatesSessions = false;
  readonly loginLimit = { total: 1000, remaining: 1000, reset_after: 0, max_concurrency: 16 };
  readonly logins: { shard: number; at: number }[] = [];
  loginGapMs = 5000;
  /** How many logins came within `loginGapMs` of another shard's in the same bucket. */
  crowdedLogins = 0;
  /** What a server's arrival lists besides its ID. */
  guildContents = (id: string): object => ({ channels: [], roles: [{ id, name: '@everyone', permissions: '0' }] });
  readonly #sessions = new Map<number, Session>();
  readonly #sockets: WebSocketServer;

  constructor(server: Server) {
    this.#sockets = new WebSocketServer({ server }).on('connection', (socket) => {
      socket
        .on('error', () => socket.terminate())
        .on('message', (frame) => this.#receive(socket, JSON.parse(String(frame))));
      socket.send(JSON.stringify({ op: 10, d: { heartbeat_interval: 40_000 } }));
    });
  }

  get openShards() {
    return [...this.#sessions.values()].filter(({ socket }) => socket.readyState === socket.OPEN).length;
  }

  /** Sends an event on the shard of `guildId`. A session that has lost its socket gets it on resuming. */
  dispatch(name: string, data: object, guildId?: string) {
    const session = [...this.#sessions.values()].find(({ shard: [id, count] }) => id === shardOf(guildId, count));
    if (!session) throw new Error(`No shard is connected for ${guildId}.`);
    this.#emit(session, name, data);
  }

  announceGuild(id: string) {
    this.dispatch(
      'GUILD_CREATE',
      { id, name: 'A server', unavailable: false, members: [], ...this.guildContents(id) },
      id,
    );
  }

  /** Closes every connection with a code, or with none cuts it. */
  drop(code?: number) {
    for (const socket of this.#sockets.clients) {
      if (code) socket.close(code);
      else socket.terminate();
    }
  }

  /** Sends every connection a frame that is not an event. */
  tell(op: number, d: unknown = null) {
    for (const socket of this.#sockets.clients) socket.send(JSON.stringify({ op, d }));
  }

  #emit(session: Session, name: string, data: object) {
    const sequence = ++session.sequence;
    const frame = JSON.stringify({ op: 0, t: name, s: sequence, d: data });
    if (session.history.push({ sequence, frame }) > REPLAYABLE) session.history.shift();
    if (session.socket.readyState === session.socket.OPEN) session.socket.send(frame);
  }

  #receive(socket: WebSocket, { op, d }) {
    if (op === 1) socket.send(JSON.stringify({ op: 11 }));
    if (op === 2) this.#identify(socket, d);
    if (op !== 6) return;
    const session = this.#sessions.get(Number(d.session_id))!;
    session.socket = socket;
    // One event too many, since Discord makes no promise to send each only once.
    for (const { sequence, frame } of session.history) if (sequence >= d.seq) socket.send(frame);
    this.#emit(session, 'RESUMED', {});
  }

  #identify(socket: WebSocket, { intents, shard }) {
    if (this.closeOnIdentify) return socket.close(this.closeOnIdentify);
    if (intents & (1 << 15) && this.flags === 0) return socket.close(4014);
    if (!this.#admit(shard[0])) return socket.send(INVALID_SESSION);
    this.intents = intents;
    const session = { socket, shard, sequence: 0, history: [] };
    this.#sessions.set(shard[0], session);
    const onShard = (id: string) => shardOf(id, shard[1]) === shard[0];
    this.#emit(session, 'READY', {
      v: 10,
      user: BOT_USER,
      application: { id: APPLICATION_ID, flags: 0 },
      session_id: String(shard[0]),
      resume_gateway_url: this.resumeUrl ?? this.url,
      shard,
      guilds: [...this.guilds, ...this.unavailable].filter(onShard).map((id) => ({ id, unavailable: true })),
    });
    for (const id of this.guilds.filter(onShard)) this.announceGuild(id);
    if (this.invalidatesSessions) socket.send(INVALID_SESSION);
  }

  /** A shard does not crowd itself here, or every test that restarts the bot would take five seconds more. */
  #admit(shard: number) {
    const at = performance.now();
    const { max_concurrency: buckets } = this.loginLimit;
    const crowds = (other) =>
      other.shard !== shard && (other.shard - shard) % buckets === 0 && at - other.at < this.loginGapMs;
    if (this.logins.some(crowds)) return ((this.crowdedLogins += 1), false);
    this.logins.push({ shard, at });
    this.loginLimit.remaining -= 1;
    return true;
  }
}
