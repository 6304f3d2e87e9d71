/** One language's lettered tiles: each emoji as a message writes it, by its name. */
export type TileSet = ReadonlyMap<string, string>;

/** What the place that shows a message can do. */
export interface Surface {
  canAttach: boolean;
  /** Hears of a picture that failed. The message then goes out as text, since its guess has already counted. */
  report(error: unknown): void;
  /** Null until a language's set is whole. Unless it is told only to `look`, asking has the set installed. */
  tiles(language: string, how?: 'look'): TileSet | null;
  /** Players' names as a picture can draw them. Null if Discord fails to tell them in time. */
  namesOf(players: readonly (string | null)[]): Promise<Map<string | null, string> | null>;
}
