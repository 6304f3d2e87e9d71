import type { REST } from '@discordjs/rest';
import type { DiscordConfig } from '../config.js';
import type { Inspect } from '../interaction/inspector.js';
import type { Poster } from '../interaction/poster.js';
import type { Roster } from '../interaction/roster.js';
import { watchToken } from './application.js';
import { Callbacks } from './callbacks.js';
import { Denials } from './denials.js';
import { Holds } from './holds.js';
import { createInspect } from './inspector.js';
import type { Intervals } from './intervals.js';
import { createReact, type React } from './messages.js';
import { createPoster } from './poster.js';
import type { ReplyClients } from './responder.js';
import { openBotRest, openWebhookRest } from './rest.js';
import { createRoster } from './roster.js';
import { Uplink } from './uplink.js';

/** Everything by which the bot sends requests to Discord. */
export interface Clients {
  rest: REST;
  /** Those of `rest`. */
  holds: Holds;
  replies: ReplyClients;
  /** For the posts that members cause, and for those of jobs. */
  poster: Poster;
  jobPoster: Poster;
  react: React;
  roster: Roster;
  inspect: Inspect;
}

interface Surroundings {
  intervals: Intervals;
  warn: (message: string) => void;
  /** Makes a function that logs errors under this message. */
  reporter: (message: string) => (error: unknown) => void;
  /** The token has been reset. */
  fatal: (failure: unknown) => void;
}

export function openClients(config: DiscordConfig, token: string, surroundings: Surroundings): Clients {
  const { intervals, warn, reporter, fatal } = surroundings;
  const holds = new Holds(warn);
  const rest: REST = openBotRest(config, token, {
    holds,
    longestWaitMs: intervals.rateLimitWait,
    onUnauthorized: watchToken(() => rest, intervals.tokenCheck, fatal),
  });
  // Replies have holds of their own, so that play goes on for as long as Discord takes them.
  const replyHolds = new Holds(warn);
  const webhooks = openWebhookRest(config, replyHolds);
  const denials = new Denials(intervals.denialRemembered);
  const reportForm = reporter("Discord rejected a message's form, so it is tried as plain text.");
  const report = reporter('A post failed.');
  const posting = { rest, webhooks, report, reportForm, retryPausesMs: intervals.postRetries };
  return {
    rest,
    holds,
    replies: {
      callbacks: new Callbacks(webhooks.options.api, replyHolds),
      webhooks,
      uplink: new Uplink(intervals.slowUpload),
      reportForm,
    },
    poster: createPoster({ ...posting, denials }),
    jobPoster: createPoster(posting),
    react: createReact(rest, denials),
    roster: createRoster(rest, denials, reporter('A member could not be looked up, or given a role.')),
    inspect: createInspect(rest, reporter("The bot's permissions could not be looked up.")),
  };
}
