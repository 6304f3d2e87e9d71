import {
  ApplicationFlags,
  ApplicationIntegrationType,
  DiscordAPIError,
  Routes,
  type APIApplication,
  type REST,
} from 'discord.js';
import { Failure } from '../failure.js';
import { REJECTED_TOKEN, unreachable } from './rest.js';
import { withRetries } from './retry.js';

const PAUSES_MS = [200, 1000];
const CONTENT_SWITCH = ApplicationFlags.GatewayMessageContent | ApplicationFlags.GatewayMessageContentLimited;

export interface Application {
  id: string;
  name: string;
  /** Whether the portal's Message Content switch is on. */
  readsMessages: boolean;
  /** Whether members may add it to their own accounts. */
  userInstalls: boolean;
  endpointUrl: string | null;
}

/** Asks Discord whose token this is, without spending one of the day's gateway sessions. */
export async function identify(rest: REST): Promise<Application> {
  try {
    const {
      id,
      name,
      flags,
      integration_types_config: installs = {},
      interactions_endpoint_url: endpointUrl,
    } = (await withRetries(PAUSES_MS, () => rest.get(Routes.currentApplication()))) as APIApplication;
    return {
      id,
      name,
      readsMessages: (flags & CONTENT_SWITCH) !== 0,
      userInstalls: ApplicationIntegrationType.UserInstall in installs,
      endpointUrl: endpointUrl ?? null,
    };
  } catch (error) {
    throw error instanceof DiscordAPIError && error.status === 401
      ? new Failure(REJECTED_TOKEN, { cause: error })
      : unreachable(error);
  }
}
