import type { Application } from './identify.js';

/** A way in for Discord's interactions: the gateway, or an HTTP endpoint. */
export interface Inlet {
  /** What the health route calls it. */
  readonly name: 'gateway' | 'endpoint';
  readonly isOpen: boolean;
  /** Resolves once interactions can arrive. */
  open(application: Application): Promise<void>;
  /** Resolves once no more will. */
  close(): Promise<void>;
}
