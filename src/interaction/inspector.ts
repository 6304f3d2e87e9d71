import type { Permission, RoleFault } from './request.js';

export interface ChannelAccess {
  /**
   * What keeps the bot out, whatever its permissions. A channel is `hidden` without View Channel, and so is a private
   * thread that the bot is not in. `unknown` means that Discord did not answer.
   */
  obstacle: 'gone' | 'hidden' | 'locked' | 'unknown' | null;
  lacks: Permission[];
}

/** One look at what the bot may do in a server. Neither method rejects. */
export interface Inspection {
  /** `told` is what an interaction has said that the bot lacks there, which saves working it out. */
  channel(channelId: string, told?: Permission[]): Promise<ChannelAccess>;
  /** Null if there is none, or if Discord did not answer. */
  role(roleId: string): Promise<RoleFault | null>;
}

export type Inspect = (serverId: string) => Inspection;
