import type { REST } from '@discordjs/rest';
import { Routes, type APIGuild, type GatewayGuildCreateDispatchData } from 'discord-api-types/v10';
import { FULL_DAY } from '../game/calendar.js';
import { describeAccess, TO_POST } from '../interaction/bot-access.js';
import type { Inspect } from '../interaction/inspector.js';
import type { GameService } from '../service/game-service.js';
import { noteArrival } from '../service/jobs/welcome.js';
import { shardKeyOf } from './ids.js';

interface ArrivalTools {
  rest: REST;
  service: GameService;
  inspect: Inspect;
  report: (error: unknown) => void;
}

/** A bot that was added while it was down still says hello, unless that was this long ago. */
const NEW_FOR_MS = FULL_DAY;

/** Has each server that adds the bot welcomed. */
export class Arrivals {
  readonly #tools: ArrivalTools;
  #noting: Promise<void> = Promise.resolve();

  constructor(tools: ArrivalTools) {
    this.#tools = tools;
  }

  /** The gateway describes every server at each login, so only the date tells a new one. */
  described(server: GatewayGuildCreateDispatchData): void {
    if (this.#tools.service.now - Date.parse(server.joined_at) < NEW_FOR_MS) this.#queue(() => this.#note(server));
  }

  /** Without a gateway, a new server is one that the last list did not have. */
  listed(serverId: string): void {
    this.#queue(async () => this.#note((await this.#tools.rest.get(Routes.guild(serverId))) as APIGuild));
  }

  /** Resolves when every arrival so far is stored. */
  flush(): Promise<void> {
    return this.#noting;
  }

  #queue(work: () => Promise<void>): void {
    this.#noting = this.#noting.then(work).catch(this.#tools.report);
  }

  async #note({ id, system_channel_id: system, preferred_locale: locale }: APIGuild): Promise<void> {
    const { service, inspect } = this.#tools;
    const access = system && (await inspect(id).channel(system));
    // If Discord has not said, the post is tried, since there is no second arrival.
    const mayPost = access && (access.obstacle === 'unknown' || !describeAccess(system, access, TO_POST));
    const arrival = { serverId: id, shardKey: shardKeyOf(id), channelId: mayPost ? system : null, locale };
    await service.run((context) => noteArrival(context, arrival), { key: id });
  }
}
