import type { KeyObject } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type RequestListener, type ServerResponse } from 'node:http';
import { InteractionResponseType, InteractionType, type APIInteraction } from 'discord-api-types/v10';
import type { Address } from '../../config.js';
import { MINUTE } from '../../game/calendar.js';
import { Failure, messageOf } from '../../support/failure.js';
import type { Application } from '../application.js';
import type { Transport } from '../interactions.js';
import type { Poller } from './poller.js';
import { checkSignature, readKey } from './signature.js';

export interface EndpointTools {
  poller: Poller;
  clock: () => number;
  /** Resolves when the interaction has been acknowledged, or never will be. */
  interaction(interaction: APIInteraction): Promise<void>;
  /** Serves every other path. */
  otherwise: RequestListener;
  warn(message: string): void;
  report(error: unknown): void;
}

type Response = [status: number, body?: object];

export const ENDPOINT_PATH = '/interactions';
export const MAX_BODY_BYTES = 1024 * 1024;
/** `doctor` knows the endpoint by these words. */
export const BAD_SIGNATURE = "The request does not bear Discord's signature for this bot.";

const REQUEST_MS = 10_000;
/** Longer than load balancers keep an idle connection, so that they never send on one as it closes. */
const KEEP_ALIVE_MS = 11 * MINUTE;
const LISTEN_BACKLOG = 4096;

/** Null if it is too large. The rest is then read and dropped, so that the sender gets to see the answer. */
function readBody(request: IncomingMessage): Promise<Buffer | null> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    request
      .on('data', (chunk: Buffer) => {
        size += chunk.length;
        if (size > MAX_BODY_BYTES) resolve(null);
        else chunks.push(chunk);
      })
      .on('end', () => resolve(Buffer.concat(chunks)))
      .on('error', reject);
  });
}

function parse(body: Buffer): APIInteraction | null {
  try {
    const interaction = JSON.parse(body.toString()) as Partial<APIInteraction> | null;
    const isSound = interaction?.type === InteractionType.Ping || /^\d+$/.test(interaction?.id ?? '');
    return isSound ? (interaction as APIInteraction) : null;
  } catch {
    return null;
  }
}

/**
 * Takes Discord's signed requests. Each is answered by callback, as over the gateway, and then closed with 202: an
 * answer in the response could not carry files safely, and would bring back neither its message's ID nor a refusal.
 */
export class Endpoint implements Transport {
  readonly #address: Address;
  readonly #tools: EndpointTools;
  readonly #server = createServer({
    requestTimeout: REQUEST_MS,
    connectionsCheckingInterval: REQUEST_MS,
    keepAliveTimeout: KEEP_ALIVE_MS,
  });
  #warnedAt = -Infinity;

  constructor(address: Address, tools: EndpointTools) {
    this.#address = address;
    this.#tools = tools;
  }

  get isOpen(): boolean {
    return this.#server.listening;
  }

  async open({ publicKey }: Application): Promise<void> {
    const key = readKey(publicKey);
    this.#server.on('request', (request, response) => this.#serve(key, request, response));
    try {
      await once(this.#server.listen({ ...this.#address, backlog: LISTEN_BACKLOG }), 'listening');
    } catch (error) {
      const { host, port } = this.#address;
      const where = `INTERACTIONS_HOST ${host}, INTERACTIONS_PORT ${port}`;
      throw new Failure(`Cannot take interactions on ${where}: ${messageOf(error)}.`, { cause: error });
    }
    this.#server.on('error', (error) => this.#tools.report(error));
    this.#tools.poller.start();
  }

  async close(): Promise<void> {
    // A server that is closing no longer enforces `requestTimeout`, so a slow request could hold it open for ever.
    const cutOff = setTimeout(() => this.#server.closeAllConnections(), REQUEST_MS);
    await Promise.all([new Promise((resolve) => this.#server.close(resolve)), this.#tools.poller.stop()]);
    clearTimeout(cutOff);
  }

  #serve(key: KeyObject, request: IncomingMessage, response: ServerResponse): void {
    if (request.url?.split('?')[0] !== ENDPOINT_PATH) {
      this.#tools.otherwise(request, response);
      return;
    }
    this.#respond(key, request).then(
      ([status, body]) => {
        if (!this.isOpen) response.setHeader('connection', 'close');
        if (body) response.setHeader('content-type', 'application/json');
        response.writeHead(status).end(body && JSON.stringify(body));
      },
      // The sender has gone.
      () => response.destroy(),
    );
  }

  async #respond(key: KeyObject, request: IncomingMessage): Promise<Response> {
    if (request.method !== 'POST') return [405, { message: 'Discord sends interactions here with POST.' }];
    const body = await readBody(request);
    if (!body) return [413, { message: `The body is over ${MAX_BODY_BYTES} bytes.` }];

    const now = this.#tools.clock();
    const signature = checkSignature(key, request.headers, body, now);
    if (signature === 'bad') return [401, { message: BAD_SIGNATURE }];
    if (signature === 'stale') {
      if (Math.abs(now - this.#warnedAt) > MINUTE) {
        this.#warnedAt = now;
        this.#tools.warn("Refused a request that Discord did not sign within five minutes. Check this host's clock.");
      }
      return [401, { message: 'The signature is stale.' }];
    }

    const interaction = parse(body);
    if (!interaction) return [400, { message: 'The body is not an interaction.' }];
    if (interaction.type === InteractionType.Ping) return [200, { type: InteractionResponseType.Pong }];
    await this.#tools.interaction(interaction);
    return [202];
  }
}
