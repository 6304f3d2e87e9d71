import { setTimeout as sleep } from 'node:timers/promises';
import { COMMANDS } from '../../commands/index.js';
import { requireToken, type Config } from '../config.js';
import { identify, inviteLink, userInstallLink } from '../discord/application.js';
import { Arrivals } from '../discord/arrivals.js';
import { openClients } from '../discord/clients.js';
import { Gateway } from '../discord/gateway/gateway.js';
import { Endpoint } from '../discord/http/endpoint.js';
import { Poller } from '../discord/http/poller.js';
import { Interactions, type Transport } from '../discord/interactions.js';
import { INTERVALS, type Intervals } from '../discord/intervals.js';
import { Presence } from '../discord/presence.js';
import { registerCommands } from '../discord/registration.js';
import { TileInstaller } from '../discord/tile-installer.js';
import { Tracker } from '../discord/tracking/tracker.js';
import { TypedMessages } from '../discord/typed-messages.js';
import { Router } from '../interaction/router.js';
import { Health } from '../monitoring/health.js';
import type { Log } from '../monitoring/log.js';
import { behindCommands, Scheduler } from '../jobs/scheduler.js';
import { loadCommandDefinitions } from './command-definitions.js';
import { findMisdirection, openPorts, type Ports } from './open-ports.js';
import { openService, type OpenService } from './open-service.js';

export interface Bot {
  /** Connects, registers the commands, and serves. Rejects when the bot cannot go on, and never resolves. */
  serve(): Promise<never>;
  /** Finishes what is in flight, and closes everything. */
  stop(): Promise<void>;
}

const CONTENT_LOST =
  'Discord has taken Message Content away, so tracking and typed guesses have stopped. Everything else goes on. ' +
  'Switch it on, or apply for it, on the Bot page of the developer portal, and restart.';

/** Opens the ports first, so that a host's check gets an answer while the database is upgraded. */
export async function assembleBot(config: Config, log: Log, clock: () => number, intervals = INTERVALS): Promise<Bot> {
  const warn = (message: string): void => log.warn(message);
  const health = new Health(config.interactions ? 'endpoint' : 'gateway');
  const ports = await openPorts(config, health, warn);
  try {
    const opened = await openService(config, config.database, { warn, clock, progress: (step) => log.info(step) });
    return wire({ config, log, clock, intervals, health, ports }, opened);
  } catch (error) {
    ports.close();
    throw error;
  }
}

interface Host {
  config: Config;
  log: Log;
  clock: () => number;
  intervals: Intervals;
  health: Health;
  ports: Ports;
}

/** Wires the parts of the Discord bot together. */
function wire({ config, log, clock, intervals, health, ports }: Host, opened: OpenService): Bot {
  const { service, coach, translator, close } = opened;
  const token = requireToken(config.discord);
  const warn = (message: string): void => log.warn(message);
  const reporter = (message: string) => (err: unknown, route?: string) => log.error({ err, route }, message);
  let fail: (failure: unknown) => void;
  const fatal = (failure: unknown): void => fail(failure);
  const stopping = new AbortController();

  const clients = openClients(config.discord, token, { intervals, warn, reporter, fatal });
  const { rest, poster, roster, react, inspect } = clients;
  const reportTracking = reporter('A tracked channel could not be read.');
  const tracker = new Tracker({
    service,
    roster,
    rest,
    react,
    async confirmContent() {
      if (!(await identify(rest)).readsMessages) contentLost();
    },
    report: reportTracking,
  });
  const tileSets = new TileInstaller({
    rest,
    service,
    intervals,
    report: reporter('Lettered tiles were not installed, and will be tried again.'),
  });
  const router = new Router(
    COMMANDS,
    { service, coach, poster, roster, tracker, inspect, tileSets, translator },
    reporter('A command failed.'),
  );
  function contentLost(): void {
    if (!tracker.canRead) return;
    warn(CONTENT_LOST);
    if (router.typing.hearing === 'hears') router.typing.hearing = 'needs-content';
    tracker.suspend().catch(reportTracking);
  }
  const presence = new Presence(service, reporter("A change in the bot's servers was not stored."));
  const arrivals = new Arrivals({ rest, service, inspect, report: reporter('A new server was not welcomed.') });
  const interactions = new Interactions({
    router,
    ...clients.replies,
    clock,
    deferAfterMs: intervals.deferAfter,
    lacksBot: (serverId) => presence.lacksBot(serverId),
    report: reporter('A reply did not reach Discord.'),
    finished(route, outcome, ms) {
      log.debug({ route, outcome, ms }, 'Interaction.');
      ports.monitor?.record(route, outcome, ms);
    },
  });
  const typed = new TypedMessages({
    guesses: router.typing,
    rateLimit: interactions.memberRateLimit,
    react,
    holds: clients.holds,
    report: reporter('A typed guess did not get its reaction.'),
  });
  const transport: Transport = config.interactions
    ? new Endpoint(config.interactions, {
        poller: new Poller({
          rest,
          presence,
          arrivals,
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
        arrivals,
        tracker,
        typed,
        interaction: (interaction) => interactions.receive(interaction),
        fatal,
        contentLost,
        notice: (message) => log.info(message),
        report: reporter('The gateway had an error.'),
      });
  health.watch({
    isOpen: () => transport.isOpen && !clients.replies.callbacks.isBlocked,
    database: () => service.probe(),
  });
  const scheduler = new Scheduler({
    service: behindCommands(service, () => interactions.limiter.whenIdle()),
    poster: clients.jobPoster,
    roster,
    inspect,
    tileSets,
    translator,
    hasLeft: (server) => presence.hasLeft(server),
    warn,
    report: reporter('Scheduled work failed, and will be tried again.'),
  });

  async function start(): Promise<void> {
    const application = await identify(rest);
    const { id: applicationId, readsMessages, userInstalls } = application;
    const misdirection = findMisdirection(config, application);
    if (misdirection) warn(misdirection);
    if (readsMessages) tracker.canRead = true;
    else await tracker.suspend();
    await router.typing.start(config.interactions ? 'needs-gateway' : readsMessages ? 'hears' : 'needs-content');
    void tileSets.run(applicationId);
    ports.handOver();
    await transport.open(application);
    log.info(`Connected. Add the bot to a server with ${inviteLink(applicationId)}`);
    if (userInstalls && !config.discord.guildId)
      log.info(
        `To play in any conversation, members add it to their own account with ${userInstallLink(applicationId)}`,
      );
    await presence.flush();
    scheduler.start();
    const commandIds = await registerCommands(rest, loadCommandDefinitions(), application, {
      guildId: config.discord.guildId,
      signal: stopping.signal,
      postponed(err, pauseMs) {
        const meanwhile = 'Until then, members see only those that an earlier start registered, if any.';
        log.warn(
          { err },
          `Discord has not taken the commands. Next try in ${Math.ceil(pauseMs / 1000)} s. ${meanwhile}`,
        );
      },
    });
    if (!commandIds) return;
    translator.useCommandIds(commandIds);
    log.info('The commands are registered. Type /wordle play in a channel.');
  }

  return {
    serve: () =>
      new Promise((_, reject) => {
        fail = reject;
        start().catch(reject);
      }),
    async stop() {
      stopping.abort();
      tileSets.stop();
      if (transport.isOpen) await sleep(intervals.stopGrace);
      await Promise.all([
        transport.close().then(() => Promise.all([interactions.drain(), typed.drain()])),
        scheduler.stop(),
        tracker.stop(),
      ]);
      await Promise.all([presence.flush(), arrivals.flush(), router.boards.flush()]);
      router.rater.stop();
      ports.close();
      await close();
    },
  };
}
