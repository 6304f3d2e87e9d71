import type { Config } from '../config.js';
import { ENDPOINT_PATH } from '../discord/http/endpoint.js';
import type { Application } from '../discord/application.js';

/** Discord sends interactions by the gateway or by HTTP, never both. Returns advice if the bot listens on the wrong one. */
export function findMisdirection({ interactions }: Config, { endpointUrl }: Application): string | null {
  if (endpointUrl && !interactions)
    return 'Commands go to an Interactions Endpoint URL, not to this bot. Clear it in the developer portal, or set INTERACTIONS_PORT.';
  if (interactions && !endpointUrl)
    return `Discord sends no commands to INTERACTIONS_PORT yet. While the bot runs, enter https://YOUR-HOST${ENDPOINT_PATH} as the Interactions Endpoint URL in the developer portal.`;
  return null;
}
