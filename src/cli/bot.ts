import { setTimeout as sleep } from 'node:timers/promises';
import { COMMANDS, GROUPS } from '../../commands/index.js';
import { Router } from '../interaction/router.js';
import { requireToken, type Config } from '../config.js';
import { Callbacks } from '../discord/callbacks.js';
import { Gateway, type GatewayTools } from '../discord/gateway/gateway.js';
import { Endpoint } from '../discord/http/endpoint.js';
import { Poller } from '../discord/http/poller.js';
import { identify } from '../discord/identify.js';
import type { Inlet } from '../discord/inlet.js';
import { Interactions } from '../discord/interactions.js';
import { createPoster } from '../discord/poster.js';
import { Presence } from '../discord/presence.js';
import { inviteLink, registerCommands, userInstallLink } from '../discord/registration.js';
import { apiOf, openBotRest, openWebhookRest } from '../discord/rest.js';
import { createRoster } from '../discord/roster.js';
import { watchToken } from '../discord/token-watch.js';
import { Tracker } from '../discord/tracking/tracker.js';
import { TypedMessages } from '../discord/typed-messages.js';
import { Failure } from '../failure.js';
import { loadTranslator } from '../i18n/translator.js';
import { Health } from '../monitoring/health.js';
import type { Log } from '../monitoring/log.js';
import { behindCommands } from '../schedule/pace.js';
import { Scheduler } from '../schedule/scheduler.js';
import { findMisdirection } from './misdirection.js';
import { openPorts, type Ports } from './open-ports.js';
import { openService } from './open-service.js';

export interface Bot {
  /** Connects, registers the commands, and serves. Rejects when the bot cannot go on, and never resolves. */
  serve(): Promise<never>;
  /** Finishes what is in flight, and closes everything. */
  stop(): Promise<void>;
}

/** Commands that are already on the wire when the bot is told to stop get this long to arrive. */
const LAST_CALL_MS = 250;

/** Wires the parts of the Discord bot together. */
export async function assembleBot(config: Config, log: Log, clock: () => number): Promise<Bot> {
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
    watchToken(() => rest, fatal),
  );
  const webhooks = openWebhookRest(config.discord);
  const poster = createPoster(rest, webhooks, reporter('A post failed.'));
  const roster = createRoster(rest, reporter('A member could not be looked up, or given a role.'));
  const tracker = new Tracker({ service, roster, rest, report: reporter('A tracked channel could not be read.') });
  const router = new Router(
    COMMANDS,
    { service, coach, poster, roster, tracker, translator },
    reporter('A command failed.'),
  );
  const callbacks = new Callbacks(apiOf(config.discord));
  const presence = new Presence(service, reporter("A change in the bot's servers was not stored."));
  const interactions = new Interactions(
    router,
    webhooks,
    {
      report: reporter('A reply did not reach Discord.'),
      finished(route, outcome, ms) {
        log.debug({ route, outcome, ms }, 'Interaction.');
        ports?.monitor?.record(route, outcome, ms);
      },
    },
    { clock, lacksBot: (serverId) => presence.lacksBot(serverId) },
  );
  const typed = new TypedMessages({
    guesses: router.typing,
    floodGate: interactions.floodGate,
    rest,
    report: reporter('A typed guess did not get its reaction.'),
  });
  const receive: GatewayTools['interaction'] = (interaction) =>
    interactions.receive(interaction, callbacks.firstAnswerTo(interaction));
  const health: Health = new Health({ inlet: () => inlet, database: () => service.probe() });
  const inlet: Inlet = config.interactions
    ? new Endpoint(config.interactions, {
        poller: new Poller({ rest, presence, tracker, report: reporter('Polling failed, and will be tried again.') }),
        clock,
        interaction: receive,
        otherwise: health.serve,
        warn,
        report: reporter('The endpoint had an error.'),
      })
    : new Gateway(token, config.discord.sharding, {
        rest,
        service,
        presence,
        tracker,
        typed,
        interaction: receive,
        fatal,
        notice: (message) => log.info(message),
        report: reporter('The gateway had an error.'),
      });
  const scheduler = new Scheduler({
    service: behindCommands(service, () => interactions.lull()),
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
    await inlet.open(application);
    log.info(`Connected. Add the bot to a server with ${inviteLink(applicationId)}`);
    if (userInstalls && !config.discord.guildId)
      log.info(
        `To play in any conversation, members add it to their own account with ${userInstallLink(applicationId)}`,
      );
    await presence.settled();
    scheduler.start();
    try {
      await registerCommands(
        rest,
        // A translator of its own, so that the catalogues which only this reads are not kept.
        { groups: GROUPS, commands: COMMANDS, translator: loadTranslator() },
        { applicationId, guildId: config.discord.guildId, userInstalls },
      );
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
      if (inlet.isOpen) await sleep(LAST_CALL_MS);
      await Promise.all([
        inlet.close().then(() => Promise.all([interactions.drain(), typed.drain()])),
        scheduler.stop(),
        tracker.stop(),
      ]);
      await presence.settled();
      ports?.close();
      await close();
    },
  };
}
