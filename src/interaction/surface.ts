import { setTimeout as sleep } from 'node:timers/promises';
import { waitingName } from '../history/results.js';
import { drawableName } from '../render/pictures/names.js';
import type { Surface, TileSet } from '../render/surface.js';
import type { GameService } from '../service/game-service.js';
import { findShownNames, hasBotIn } from '../service/server/servers.js';
import type { Roster } from './roster.js';

/** The sets of lettered tiles that the front end has. */
export interface TileSets {
  find(language: string): TileSet | null;
  /** Has a set installed in the background, unless it is there. */
  want(language: string): void;
}

export interface SurfaceTools {
  service: GameService;
  roster: Roster;
  /** Missing where there are no emojis. */
  tileSets?: TileSets;
}

/** The names that are still on their way by then are remembered for the next picture. */
const NAMES_PATIENCE_MS = 8000;
const NAMELESS = '?';

/** A place in one server that shows a message. */
export class ServerSurface implements Surface {
  readonly #tools: SurfaceTools;
  readonly #serverId: string;

  constructor(
    tools: SurfaceTools,
    serverId: string,
    readonly canAttach: boolean,
    readonly report: (error: unknown) => void,
  ) {
    this.#tools = tools;
    this.#serverId = serverId;
  }

  tiles(language: string, how?: 'look'): TileSet | null {
    const { tileSets } = this.#tools;
    if (how !== 'look') tileSets?.want(language);
    return tileSets?.find(language) ?? null;
  }

  /** Discord is asked only about members whose stored name is missing, or cannot be drawn. */
  async namesOf(players: readonly (string | null)[]): Promise<Map<string | null, string> | null> {
    const { service, roster } = this.#tools;
    const serverId = this.#serverId;
    const memberIds = [...new Set(players)].filter((key) => key !== null).filter((key) => waitingName(key) === null);
    const [stored, hasBot] = await service.run((context) =>
      Promise.all([findShownNames(context, serverId, memberIds), hasBotIn(context, serverId)]),
    );
    async function nameOf(key: string | null): Promise<[string | null, string] | null> {
      const known = key === null ? null : drawableName(waitingName(key) ?? stored.get(key) ?? '');
      if (known !== null || key === null || waitingName(key) !== null) return [key, known ?? NAMELESS];
      const names = await roster.namesOf(hasBot ? serverId : null, key);
      return names && [key, names.flatMap((name) => drawableName(name) ?? [])[0] ?? NAMELESS];
    }
    const all = Promise.all([...new Set(players)].map(nameOf));
    const entries = await Promise.race([all, sleep(NAMES_PATIENCE_MS, null, { ref: false })]);
    return entries?.every((entry) => entry !== null) ? new Map(entries) : null;
  }
}
