import { request } from 'undici';
import { Failure, messageOf } from '../../support/failure.js';
import { BAD_SIGNATURE, ENDPOINT_PATH } from './endpoint.js';

const PATIENCE_MS = 5000;

/** Only Discord can sign, so this sends an unsigned request, and knows the bot by the way that it refuses. */
export async function checkEndpoint(url: string): Promise<void> {
  let status: number;
  let text: string;
  try {
    const response = await request(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ type: 1 }),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    status = response.statusCode;
    text = await response.body.text();
  } catch (error) {
    const remedy = 'Start the bot, and check the proxy in front of it.';
    throw new Failure(`${url} does not answer: ${messageOf(error)}. ${remedy}`, { cause: error });
  }
  if (status !== 401 || !text.includes(BAD_SIGNATURE))
    throw new Failure(
      `${url} answers ${status}, and not as this bot. It must lead to ${ENDPOINT_PATH} on INTERACTIONS_PORT.`,
    );
}
