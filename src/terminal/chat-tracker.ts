import type { ChatMessage } from '../history/formats/message.js';
import { Findings } from '../history/reports.js';
import { Counts } from '../import/counts.js';
import type { CatchUp, ChannelTracker } from '../interaction/command.js';
import { findBearers, type Roster } from '../interaction/roster.js';
import type { GameService } from '../service/game-service.js';
import { recordFromChannel } from '../service/outside/tracking.js';
import { inServer } from '../service/server/servers.js';

/** Reads the terminal's channels, whose history is what has been said since the chat began. */
export class ChatTracker implements ChannelTracker {
  readonly canRead = true;
  readonly #service: GameService;
  readonly #roster: Roster;
  readonly #said: { channelId: string; message: ChatMessage }[] = [];

  constructor(service: GameService, roster: Roster) {
    this.#service = service;
    this.#roster = roster;
  }

  /** Resolves to whether a result was recorded, which it is only in a tracked channel. */
  async heard(serverId: string, channelId: string, message: ChatMessage): Promise<boolean> {
    this.#said.push({ channelId, message });
    const counts = new Counts();
    await this.#record(serverId, channelId, [message], counts);
    return counts.recorded > 0;
  }

  follow(serverId: string, channelId: string): CatchUp {
    const messages = this.#said.filter((said) => said.channelId === channelId).map(({ message }) => message);
    const counts = new Counts();
    const ended = this.#record(serverId, channelId, messages, counts).then(
      () => 'done' as const,
      () => 'stopped' as const,
    );
    return { messages: messages.length, counts, ended };
  }

  forget(): void {
    // Only the database says which channels are tracked.
  }

  takeNotice(): boolean {
    return false;
  }

  async #record(serverId: string, channelId: string, messages: ChatMessage[], counts: Counts): Promise<void> {
    const findings = new Findings();
    for (const message of messages) findings.addMessage(message);
    await findBearers(this.#roster, serverId, findings.plainNames, findings, this.#service.now);
    const recordings = await inServer(this.#service, serverId, (context) =>
      recordFromChannel(context, channelId, findings),
    );
    counts.add(recordings ?? [], findings.skipped);
  }
}
