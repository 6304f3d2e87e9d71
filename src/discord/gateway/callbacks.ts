import { setTimeout as sleep } from 'node:timers/promises';
import {
  DefaultRestOptions,
  DefaultUserAgent,
  DiscordAPIError,
  RESTJSONErrorCodes,
  Routes,
  type APIInteraction,
  type DiscordErrorData,
  type REST,
  type RESTPostAPIInteractionCallbackWithResponseResult,
} from 'discord.js';
import { Pool, util } from 'undici';
import { codeOf } from '../../failure.js';
import type { FirstAnswer } from '../responder.js';
import { withRetries } from '../retry.js';

/** Unbounded, a burst opens a connection for each command, and that costs more than all the rest of the work. */
const CONNECTIONS = 256;
const TIMEOUT_MS = 5000;
/** An interaction that is not answered by then is void, so no rate limit is worth a longer wait. */
const DEADLINE_SECONDS = 3;
/** They add up to less than that deadline. */
const PAUSES_MS = [50, 150, 400, 900];
const HEADERS = ['content-type', 'application/json', 'user-agent', DefaultUserAgent];

interface Response {
  status: number;
  retryAfter: number;
  text: string;
}

function parseError(text: string): DiscordErrorData {
  try {
    return JSON.parse(text) as DiscordErrorData;
  } catch {
    return { code: 0, message: 'The answer was not from Discord' };
  }
}

/**
 * Posts interactions' first answers. They need no token and share no rate limit, which is all that discord.js's REST
 * client would add, and there is one for every command: going round it saves about a fifth of a command's time.
 */
export class Callbacks {
  readonly #pool: Pool;
  readonly #prefix: string;
  readonly #webhooks: REST;

  /** Answers with files go through `webhooks`. */
  constructor(api: string, webhooks: REST) {
    const { origin, pathname } = new URL(`${api}/v${DefaultRestOptions.version}`);
    this.#pool = new Pool(origin, { connections: CONNECTIONS, headersTimeout: TIMEOUT_MS, bodyTimeout: TIMEOUT_MS });
    this.#prefix = pathname;
    this.#webhooks = webhooks;
  }

  firstAnswerTo({ id, token }: APIInteraction): FirstAnswer {
    const route = Routes.interactionCallback(id, token);
    return async ({ type, data, files, needsId = false }) => {
      const body = { type, data };
      const query = new URLSearchParams(needsId ? { with_response: 'true' } : {});
      const post = (): Promise<unknown> =>
        files?.length
          ? this.#webhooks.post(route, { body, files, query, auth: false })
          : this.#post(needsId ? `${route}?${query.toString()}` : route, body);
      try {
        const answer = (await withRetries(
          PAUSES_MS,
          post,
        )) as Partial<RESTPostAPIInteractionCallbackWithResponseResult> | null;
        return { messageId: answer?.interaction?.response_message_id ?? null };
      } catch (error) {
        if (codeOf(error) === RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged) return null;
        throw error;
      }
    };
  }

  /** Throws a DiscordAPIError if Discord refuses, and any other error if another try might work. */
  async #post(route: string, body: object): Promise<unknown> {
    const { status, retryAfter, text } = await this.#request(this.#prefix + route, JSON.stringify(body));
    if (status < 300) return text ? (JSON.parse(text) as unknown) : null;
    if (status === 429) await sleep(1000 * Math.min(retryAfter, DEADLINE_SECONDS));
    if (status === 429 || status >= 500) throw new Error(`Discord answered ${status}.`);
    const error = parseError(text);
    throw new DiscordAPIError(error, error.code, status, 'POST', route, {});
  }

  #request(path: string, body: string): Promise<Response> {
    return new Promise((resolve, reject) => {
      const response: Response = { status: 0, retryAfter: 0, text: '' };
      this.#pool.dispatch(
        { method: 'POST', path, headers: HEADERS, body },
        {
          onConnect: () => undefined,
          onHeaders(status, headers) {
            response.status = status;
            if (status === 429) response.retryAfter = Number(util.parseHeaders(headers)['retry-after']) || 0;
            return true;
          },
          onData(chunk) {
            response.text += chunk.toString();
            return true;
          },
          onComplete: () => resolve(response),
          onError: reject,
        },
      );
    });
  }
}
