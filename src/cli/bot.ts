import { setTimeout as sleep } from 'node:timers/promises';
import { COMMANDS } from '../../commands/index.js';
import { requireToken, type Config } from '../config.js';
import { identify, inviteLink, userInstallLink, watchToken } from '../discord/application.js';
import { Callbacks } from '../discord/callbacks.js';
import { Gateway } from '../discord/gateway/gateway.js';
import { Endpoint } from '../discord/http/endpoint.js';
import { Poller } from '../discord/http/poller.js';
import { Interactions, type Transport } from '../discord/interactions.js';
import { INTERVALS } from '../discord/intervals.js';
import { createPoster } from '../discord/poster.js';
import { Presence } from '../discord/presence.js';
import { registerCommands } from '../discord/registration.js';
import { openBotRest, openWebhookRest } from '../discord/rest.js';
import { createRoster } from '../discord/roster.js';
import { Tracker } from '../discord/tracking/tracker.js';
import { TypedMessages } from '../discord/typed-messages.js';
import { Router } from '../interaction/router.js';
import { Health } from '../monitoring/health.js';
import type { Log } from '../monitoring/log.js';
import { behindCommands, Scheduler } from '../schedule/scheduler.js';
import { Failure } from '../support/failure.js';
import { loadCommandDefinitions } from './command-definitions.js';
import { findMisdirection, openPorts, type Ports } from './open-ports.js';
import { openService } from './open-service.js';

export interface Bot {
  /** Connects, registers the commands, and serves. Rejects when the bot cannot go on, and never resolves. */
  serve(): Promise<never>;
  /** Finishes what is in flight, and closes everything. */
  stop(): Promise<void>;
}

/** Wires the parts of the Discord bot together. */
export async function assembleBot(config: Config, log: Log, clock: () => number, intervals = INTERVALS): Promise<Bot> {
  const token = requireToken(config.discord);
  const warn = (message: string): void => log.warn(message);
  const reporter = (message: string) => (err: unknown, route?: string) => log.error({ err, route }, message);
  let fail: (failure: unknown) => void;
  const fatal = (failure: unknown): void => fail(failure);
  let ports: Ports | undefined;

  const { service, coach, translator, close } = await openService(config, config.database, {
    warn,
    clock,
    progress: (message) => log.info(message),
  });
  const rest: ReturnType<typeof openBotRest> = openBotRest(
    config.discord,
    token,
    watchToken(() => rest, intervals.tokenCheck, fatal),
  );
  const webhooks = openWebhookRest(config.discord);
  const poster = createPoster(rest, webhooks, reporter('A post failed.'), intervals.postRetries);
  const roster = createRoster(rest, reporter('A member could not be looked up, or given a role.'));
  const tracker = new Tracker({ service, roster, rest, report: reporter('A tracked channel could not be read.') });
  const router = new Router(
    COMMANDS,
    { service, coach, poster, roster, tracker, translator },
    reporter('A command failed.'),
  );
  const presence = new Presence(service, reporter("A change in the bot's servers was not stored."));
  const interactions = new Interactions({
    router,
    callbacks: new Callbacks(webhooks.options.api),
    webhooks,
    clock,
    deferAfterMs: intervals.deferAfter,
    lacksBot: (serverId) => presence.lacksBot(serverId),
    report: reporter('A reply did not reach Discord.'),
    finished(route, outcome, ms) {
      log.debug({ route, outcome, ms }, 'Interaction.');
      ports?.monitor?.record(route, outcome, ms);
    },
  });
  const typed = new TypedMessages({
    guesses: router.typing,
    rateLimit: interactions.memberRateLimit,
    rest,
    report: reporter('A typed guess did not get its reaction.'),
  });
  const health: Health = new Health({ transport: () => transport, database: () => service.probe() });
  const transport: Transport = config.interactions
    ? new Endpoint(config.interactions, {
        poller: new Poller({
          rest,
          presence,
          tracker,
          intervals,
          report: reporter('Polling failed, and will be tried again.'),
        }),
        clock,
        interaction: (interaction) => interactions.receive(interaction),
        otherwise: health.serve,
        warn,
        report: reporter('The endpoint had an error.'),
      })
    : new Gateway(token, config.discord.sharding, {
        rest,
        service,
        intervals,
        presence,
        tracker,
        typed,
        interaction: (interaction) => interactions.receive(interaction),
        fatal,
        notice: (message) => log.info(message),
        report: reporter('The gateway had an error.'),
      });
  const scheduler = new Scheduler({
    service: behindCommands(service, () => interactions.limiter.whenIdle()),
    poster,
    roster,
    translator,
    hasLeft: (server) => presence.hasLeft(server),
    warn,
    report: reporter('Scheduled work failed, and will be tried again.'),
  });

  async function start(): Promise<void> {
    ports = await openPorts(config, health, warn);
    const application = await identify(rest);
    const { id: applicationId, readsMessages, userInstalls } = application;
    const misdirection = findMisdirection(config, application);
    if (misdirection) warn(misdirection);
    tracker.canRead = readsMessages;
    await router.typing.start(config.interactions ? 'needs-gateway' : readsMessages ? 'hears' : 'needs-content');
    await transport.open(application);
    log.info(`Connected. Add the bot to a server with ${inviteLink(applicationId)}`);
    if (userInstalls && !config.discord.guildId)
      log.info(
        `To play in any conversation, members add it to their own account with ${userInstallLink(applicationId)}`,
      );
    await presence.flush();
    scheduler.start();
    try {
      await registerCommands(rest, loadCommandDefinitions(), application, config.discord.guildId);
      log.info('The commands are registered. Type /wordle start in a channel.');
    } catch (error) {
      if (error instanceof Failure) throw error;
      reporter('The commands were not registered. Those from the last start still work.')(error);
    }
  }

  return {
    serve: () =>
      new Promise((_, reject) => {
        fail = reject;
        start().catch(reject);
      }),
    async stop() {
      if (transport.isOpen) await sleep(intervals.stopGrace);
      await Promise.all([
        transport.close().then(() => Promise.all([interactions.drain(), typed.drain()])),
        scheduler.stop(),
        tracker.stop(),
      ]);
      await Promise.all([presence.flush(), router.boards.flush()]);
      ports?.close();
      await close();
    },
  };
}
