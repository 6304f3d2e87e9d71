import { setTimeout as sleep } from 'node:timers/promises';
import {
  DefaultRestOptions,
  DefaultUserAgent,
  DiscordAPIError,
  type DiscordErrorData,
  type RawFile,
} from '@discordjs/rest';
import {
  RESTJSONErrorCodes,
  Routes,
  type APIInteraction,
  type RESTPostAPIInteractionCallbackWithResponseResult,
} from 'discord-api-types/v10';
import { FormData, Pool, util } from 'undici';
import { DEADLINE_MS, UNACKNOWLEDGED_AT_ONCE } from './admission.js';
import type { FirstAnswer } from './responder.js';

const TIMEOUT_MS = 5000;
const PAUSES_MS = [50, 150, 400, 900];
const FORM_HEADERS = ['user-agent', DefaultUserAgent];
const JSON_HEADERS = ['content-type', 'application/json', ...FORM_HEADERS];

interface Response {
  status: number;
  retryAfterMs: number;
  text: string;
}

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

function readAnswer({ status, text }: Response, route: string): Awaited<ReturnType<FirstAnswer>> {
  if (status < 300) {
    const answer = (text ? JSON.parse(text) : {}) as Partial<RESTPostAPIInteractionCallbackWithResponseResult>;
    return { messageId: answer.interaction?.response_message_id ?? null };
  }
  const error = parseError(text);
  if (error.code === RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged.valueOf()) return null;
  throw new DiscordAPIError(error, error.code, status, 'POST', route, {});
}

/**
 * Posts interactions' first answers. They need no token and share no rate limit, which is all that discord.js's REST
 * client would add, and there is one for every command: going round it saves about a fifth of a command's time.
 */
export class Callbacks {
  readonly #pool: Pool;
  readonly #prefix: string;

  constructor(api: string) {
    const { origin, pathname } = new URL(`${api}/v${DefaultRestOptions.version}`);
    const timeouts = { headersTimeout: TIMEOUT_MS, bodyTimeout: TIMEOUT_MS };
    this.#pool = new Pool(origin, { connections: UNACKNOWLEDGED_AT_ONCE, ...timeouts });
    this.#prefix = pathname;
  }

  /** Call it as the interaction arrives: no try is repeated after its deadline. */
  firstAnswerTo({ id, token }: APIInteraction): FirstAnswer {
    const deadline = performance.now() + DEADLINE_MS;
    return async ({ type, data, files = [], needsId = false }) => {
      const route = Routes.interactionCallback(id, token);
      const path = `${this.#prefix}${route}${needsId ? '?with_response=true' : ''}`;
      const body = encode(JSON.stringify({ type, data }), files);
      for (let tries = 0; ; tries += 1) {
        const response = await this.#request(path, body);
        const isError = response instanceof Error;
        if (!isError && response.status !== 429 && response.status < 500) return readAnswer(response, route);
        const pause = Math.max(PAUSES_MS[tries] ?? Infinity, isError ? 0 : response.retryAfterMs);
        if (performance.now() + pause >= deadline)
          throw isError ? response : new Error(`Discord answered ${response.status}, too late for another try.`);
        await sleep(pause);
      }
    };
  }

  #request(path: string, body: string | FormData): Promise<Response | Error> {
    return new Promise((resolve) => {
      const response: Response = { status: 0, retryAfterMs: 0, text: '' };
      this.#pool.dispatch(
        { method: 'POST', path, headers: typeof body === 'string' ? JSON_HEADERS : FORM_HEADERS, body },
        {
          onConnect: () => undefined,
          onHeaders(status, headers) {
            response.status = status;
            if (status === 429) response.retryAfterMs = 1000 * Number(util.parseHeaders(headers)['retry-after']) || 0;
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
