import { DiscordAPIError, Routes, type APIApplication } from 'discord.js';
import type { DiscordConfig } from '../config.js';
import { Failure } from '../failure.js';
import { openBotRest, REJECTED_TOKEN, unreachable } from './rest.js';

/** Asks Discord whose token this is, without spending one of the day's gateway sessions. */
export async function identify(config: DiscordConfig, token: string): Promise<Pick<APIApplication, 'id' | 'name'>> {
  let application: APIApplication;
  try {
    application = (await openBotRest(config, token).get(Routes.currentApplication())) as APIApplication;
  } catch (error) {
    throw error instanceof DiscordAPIError && error.status === 401
      ? new Failure(REJECTED_TOKEN, { cause: error })
      : unreachable(error);
  }
  if (application.interactions_endpoint_url) {
    throw new Failure(
      'Commands go to an Interactions Endpoint URL, not to this bot. Clear it in the developer portal.',
    );
  }
  return application;
}
