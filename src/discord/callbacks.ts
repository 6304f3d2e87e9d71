import { setTimeout as sleep } from 'node:timers/promises';
import {
  DefaultRestOptions,
  DefaultUserAgent,
  DiscordAPIError,
  type DiscordErrorData,
  type RawFile,
} from '@discordjs/rest';
import {
  RESTJSONErrorCodes as Codes,
  type InteractionResponseType,
  type RESTPostAPIInteractionCallbackWithResponseResult,
} from 'discord-api-types/v10';
import { FormData, Pool, util } from 'undici';
import { MAX_UNACKNOWLEDGED } from './admission.js';
import type { Holds } from './holds.js';

/** An interaction's first answer. */
export interface Callback {
  type: InteractionResponseType;
  data?: object;
  files?: RawFile[];
  /** Whether Discord is to send back the ID of the message that it makes. */
  needsId?: boolean;
}

/** Null means that Discord already had a first answer, as when an earlier try got through after all. */
export type CallbackResult = { messageId: string | null } | null;

interface Request {
  method: 'POST' | 'DELETE';
  route: string;
  body?: string | FormData;
}

interface Response {
  status: number;
  retryAfterMs: number;
  text: string;
}

const TIMEOUT_MS = 5000;
const PAUSES_MS = [50, 150, 400, 900];
const DELETE_PATIENCE_MS = 10_000;
const HEADERS = ['user-agent', DefaultUserAgent];
const JSON_HEADERS = ['content-type', 'application/json', ...HEADERS];

function parseError(text: string): DiscordErrorData {
  try {
    return JSON.parse(text) as DiscordErrorData;
  } catch {
    return { code: 0, message: 'The answer was not from Discord' };
  }
}

function encode(json: string, files: readonly RawFile[]): string | FormData {
  if (files.length === 0) return json;
  const form = new FormData();
  for (const [at, { name, data }] of files.entries())
    form.append(`files[${at}]`, new Blob([data as Buffer<ArrayBuffer>]), name);
  form.append('payload_json', json);
  return form;
}

/**
 * Sends the two requests that nearly every guess makes: its callback, and the deletion of the last board. They need no
 * bot token and share no rate limit, so they bypass the REST client, which saves about a fifth of a command's time.
 */
export class Callbacks {
  readonly #pool: Pool;
  readonly #prefix: string;
  readonly #holds: Holds;

  constructor(api: string, holds: Holds) {
    const { origin, pathname } = new URL(`${api}/v${DefaultRestOptions.version}`);
    // Each callback may be followed by a deletion, which must not make the next callback wait for a connection.
    const connections = 2 * MAX_UNACKNOWLEDGED;
    this.#pool = new Pool(origin, { connections, headersTimeout: TIMEOUT_MS, bodyTimeout: TIMEOUT_MS });
    this.#prefix = pathname;
    this.#holds = holds;
  }

  /** Whether Discord has said that it takes no reply for now. */
  get isBlocked(): boolean {
    return this.#holds.isBlocked;
  }

  /** No try is repeated after `deadline`, which is on the clock of `performance.now()`. */
  async post(route: string, { type, data, files = [], needsId }: Callback, deadline: number): Promise<CallbackResult> {
    const body = encode(JSON.stringify({ type, data }), files);
    const request: Request = { method: 'POST', route: needsId ? `${route}?with_response=true` : route, body };
    const text = await this.#send(request, deadline, Codes.InteractionHasAlreadyBeenAcknowledged);
    if (text === null) return null;
    const result = text ? (JSON.parse(text) as Partial<RESTPostAPIInteractionCallbackWithResponseResult>) : null;
    return { messageId: result?.interaction?.response_message_id ?? null };
  }

  /** Deletes a reply by its interaction's token. It may be gone already. */
  async delete(route: string): Promise<void> {
    await this.#send({ method: 'DELETE', route }, performance.now() + DELETE_PATIENCE_MS, Codes.UnknownMessage);
  }

  /** Returns the response's body, or null for the `harmless` error. */
  async #send(request: Request, deadline: number, harmless: number): Promise<string | null> {
    for (let tries = 0; ; tries += 1) {
      this.#holds.check(request.method, request.route);
      const response = await this.#dispatch(request);
      const isError = response instanceof Error;
      if (!isError && response.status < 300) return response.text;
      if (!isError && response.status < 500 && response.status !== 429) {
        const error = parseError(response.text);
        if (error.code === harmless) return null;
        throw new DiscordAPIError(error, error.code, response.status, request.method, request.route, {});
      }
      const pause = Math.max(PAUSES_MS[tries] ?? Infinity, isError ? 0 : response.retryAfterMs);
      if (performance.now() + pause >= deadline)
        throw isError ? response : new Error(`Discord answered ${response.status}, too late for another try.`);
      await sleep(pause);
    }
  }

  #dispatch({ method, route, body }: Request): Promise<Response | Error> {
    return new Promise((resolve) => {
      const response: Response = { status: 0, retryAfterMs: 0, text: '' };
      this.#pool.dispatch(
        { method, path: this.#prefix + route, headers: typeof body === 'string' ? JSON_HEADERS : HEADERS, body },
        {
          onConnect: () => undefined,
          onHeaders: (status, raw) => {
            response.status = status;
            if (status !== 429) return true;
            const headers = util.parseHeaders(raw);
            response.retryAfterMs = 1000 * Number(headers['retry-after']) || 0;
            this.#holds.note(method, route, (name) => headers[name]);
            return true;
          },
          onData(chunk) {
            response.text += chunk.toString();
            return true;
          },
          onComplete: () => resolve(response),
          onError: resolve,
        },
      );
    });
  }
}
