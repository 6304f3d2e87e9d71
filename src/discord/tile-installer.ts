import { setTimeout as sleep } from 'node:timers/promises';
import { RateLimitError, type REST } from '@discordjs/rest';
import { Routes, type APIApplicationEmoji, type RESTGetAPIApplicationEmojisResult } from 'discord-api-types/v10';
import type { Alphabet } from '../game/alphabet.js';
import { HOUR } from '../game/calendar.js';
import type { TileSets } from '../interaction/surface.js';
import { tilesFor, type Tile } from '../render/board/letter-tiles.js';
import { isDrawable } from '../render/pictures/names.js';
import { paint } from '../render/pictures/painter.js';
import type { TileSet } from '../render/surface.js';
import type { GameService } from '../service/game-service.js';
import { reserveLease, takeLease } from '../service/leases.js';
import { wantTileSets } from '../service/tile-sets.js';
import type { Intervals } from './intervals.js';

interface InstallerTools {
  rest: REST;
  service: GameService;
  intervals: Intervals;
  report: (error: unknown) => void;
}

const LEASE = 'tiles';

const markupOf = ({ name, id }: APIApplicationEmoji): string => `<:${name}:${id}>`;

/** All of the application's emojis, the host's own too. */
export async function listEmojis(rest: REST, applicationId: string): Promise<Map<string, string>> {
  const { items } = (await rest.get(Routes.applicationEmojis(applicationId))) as RESTGetAPIApplicationEmojisResult;
  return new Map(items.map((emoji) => [emoji.name, markupOf(emoji)]));
}

/** A host's own list may be in a script that the font lacks. */
export const hasTiles = (alphabet: Alphabet): boolean => tilesFor(alphabet).every(({ capital }) => isDrawable(capital));

/**
 * Installs the emojis of each language that is wanted. Discord's list is the only record of how far that is, and a lease
 * keeps the uploading to one process. It only ever adds, so no other emoji is touched.
 */
export class TileInstaller implements TileSets {
  readonly #tools: InstallerTools;
  readonly #wanted = new Set<string>();
  #alphabets: Alphabet[] = [];
  #emojis = new Map<string, string>();
  #whole = new Set<string>();
  #isStopped = false;
  /** Ends a rest early, when another language is wanted. */
  #waking = new AbortController();

  constructor(tools: InstallerTools) {
    this.#tools = tools;
  }

  find(language: string): TileSet | null {
    return this.#whole.has(language) ? this.#emojis : null;
  }

  want(language: string): void {
    if (this.#wanted.has(language)) return;
    this.#wanted.add(language);
    this.#waking.abort();
  }

  /** Never rejects. */
  async run(applicationId: string): Promise<void> {
    const { intervals, report } = this.#tools;
    const soon = intervals.tileLease / 4;
    for (let failures = 0; !this.#isStopped;) {
      const { signal } = (this.#waking = new AbortController());
      const pauseMs = await this.#install(applicationId).then(
        (isDone) => {
          failures = 0;
          // Whole sets are listed again now and then, since the host can delete an emoji in the portal.
          return isDone ? HOUR : soon;
        },
        (error: unknown) => {
          if (error instanceof RateLimitError) return error.retryAfter;
          if (!this.#isStopped) report(error);
          failures += 1;
          return Math.min(soon * 2 ** failures, HOUR);
        },
      );
      await sleep(pauseMs, null, { signal, ref: false }).catch(() => undefined);
    }
  }

  /** An upload that is under way is not waited for, since the next start finds it in the list or sends it again. */
  stop(): void {
    this.#isStopped = true;
    this.#waking.abort();
  }

  /** Resolves to whether every set that is wanted is whole. */
  async #install(applicationId: string): Promise<boolean> {
    const { rest, service, intervals } = this.#tools;
    this.#alphabets = (await service.run((context) => wantTileSets(context, this.#wanted))).filter(hasTiles);
    if (this.#alphabets.length === 0) return true;
    this.#emojis = await listEmojis(rest, applicationId);
    if (this.#takeStock().length === 0) return true;

    let leaseEnd = performance.now() + intervals.tileLease;
    if (!(await service.run((context) => takeLease(context, LEASE, intervals.tileLease)))) return false;
    // The lease's last holder may have added some since they were listed.
    this.#emojis = await listEmojis(rest, applicationId);
    for (let tile; (tile = this.#takeStock()[0]);) {
      const image = await paint({ emoji: tile });
      if (!image || this.#isStopped || performance.now() >= leaseEnd) return false;
      if (leaseEnd - performance.now() < intervals.tileLease / 2) {
        await service.run((context) => reserveLease(context, LEASE, intervals.tileLease));
        // If that took until the lease had ended, another process may have taken over.
        if (performance.now() >= leaseEnd) return false;
        leaseEnd += intervals.tileLease;
      }
      if (!(await this.#upload(applicationId, tile, image, leaseEnd))) return false;
    }
    return true;
  }

  /** False if a rate limit outlasts the lease, after which another process may be sending the same tile. */
  async #upload(applicationId: string, { name }: Tile, image: Buffer, leaseEnd: number): Promise<boolean> {
    const signal = AbortSignal.timeout(Math.max(Math.floor(leaseEnd - performance.now()), 0));
    const body = { name, image: `data:image/png;base64,${image.toString('base64')}` };
    try {
      const emoji = await this.#tools.rest.post(Routes.applicationEmojis(applicationId), { body, signal });
      this.#emojis.set(name, markupOf(emoji as APIApplicationEmoji));
      return true;
    } catch (error) {
      if (signal.aborted) return false;
      throw error;
    }
  }

  /** Notes which sets are whole, and returns the tiles that are missing, one language after another. */
  #takeStock(): Tile[] {
    const missing = this.#alphabets.map((alphabet) => tilesFor(alphabet).filter(({ name }) => !this.#emojis.has(name)));
    this.#whole = new Set(this.#alphabets.filter((_, at) => missing[at]?.length === 0).map(({ language }) => language));
    return missing.flat();
  }
}
