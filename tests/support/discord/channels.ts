// What members write, and what the bot can do to them and their messages.
import { refusal, type Response } from './exchange.js';
import { BOT_USER } from './gateway.js';
import type { LoopbackDiscord } from './loopback.js';

export const MESSAGE_INTENTS = (1 << 9) | (1 << 15);
export const CONTENT_SWITCH = 1 << 19;

export class Channels {
  /** Oldest first. */
  readonly messages = [];
  readonly reactions: string[] = [];
  /** The latest reaction, by message. */
  readonly emoji = new Map<string, string>();
  readonly members = [];
  /** Attachments' contents by name. */
  readonly files = new Map<string, string>();
  /** Apart from the interactions' serials, since no two of Discord's IDs are the same. */
  #serial = 1n << 21n;

  constructor(readonly discord: LoopbackDiscord) {}

  /** With `at`, the message is already in the past, and the bot is not told. */
  write(fields: { guild_id: string; channel_id: string; author: object; content: string }, at?: number) {
    const time = at ?? this.discord.clock();
    const id = String((BigInt(time - Date.UTC(2015, 0)) << 22n) + this.#serial++);
    const message = {
      id,
      type: 0,
      timestamp: new Date(time).toISOString(),
      edited_timestamp: null,
      mentions: [],
      embeds: [],
      components: [],
      ...fields,
    };
    this.messages.push(message);
    if (at === undefined) this.#tell('MESSAGE_CREATE', message);
    return message;
  }

  edit(message, content: string) {
    this.#tell(
      'MESSAGE_UPDATE',
      Object.assign(message, { content, edited_timestamp: new Date(this.discord.clock() + 1).toISOString() }),
    );
  }

  /** What members and the bot have written in a channel, oldest first. */
  historyOf(channelId: string) {
    const posts = this.discord.posts
      .filter((post) => post.channelId === channelId)
      .map(({ id, body: { content, embeds, components } }) => {
        const timestamp = new Date(Number(BigInt(id) >> 22n) + Date.UTC(2015, 0)).toISOString();
        return { id, channel_id: channelId, author: BOT_USER, timestamp, content, embeds, components, mentions: [] };
      });
    const written = this.messages.filter((message) => message.channel_id === channelId);
    return [...written, ...posts].sort((a, b) => Number(BigInt(a.id) - BigInt(b.id)));
  }

  answer(route: string, query: URLSearchParams): Response | undefined {
    const [method, resource, id, collection, item, , detail] = route.split(/ ?\//);
    if (route === `GET /channels/${id}/messages`) {
      const later = this.historyOf(id).filter((message) => BigInt(message.id) > BigInt(query.get('after') ?? 0));
      const limit = Number(query.get('limit'));
      const page = (query.has('after') ? later.slice(0, limit) : later.slice(-limit)).reverse();
      const isWithheld = ({ author }) => this.discord.gateway.flags === 0 && author !== BOT_USER;
      return [
        200,
        page.map((message) => (isWithheld(message) ? { ...message, content: '', components: [] } : message)),
      ];
    }
    if (route === `PUT /channels/${id}/messages/${item}/reactions/${detail}/@me`) {
      this.reactions.push(item);
      this.emoji.set(item, detail);
      return [204];
    }
    if (method !== 'GET' || resource !== 'guilds' || collection !== 'members') return undefined;
    // Discord promises no search by display name.
    const bears = ({ nick, user }) => [nick, user.username].some((name) => name?.startsWith(query.get('query')));
    if (item === 'search') return [200, this.members.filter(bears)];
    const member = this.members.find(({ user }) => user.id === item);
    return member ? [200, member] : refusal(404, 10007, 'Unknown Member');
  }

  #tell(event: string, message) {
    const { gateway } = this.discord;
    if (gateway.openShards > 0 && (gateway.intents & MESSAGE_INTENTS) === MESSAGE_INTENTS)
      gateway.dispatch(event, message, message.guild_id);
  }
}
