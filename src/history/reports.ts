import { FULL_DAY, type Day } from '../game/calendar.js';
import {
  readMessage,
  type ChatMessage,
  type Player,
  type Score,
  type SkipReason,
  type Summary,
} from './formats/message.js';
import { EASTMOST } from './formats/plausibility.js';
import { waitingKey } from './results.js';

/** Which report stands over which. A summary's X may be a game left unfinished, so it yields to a paste. */
const WEIGHTS = { row: 0, summaryLoss: 1, paste: 2, summaryWin: 3 };

/** What one message or row says of one result played elsewhere. */
export interface Report {
  /** A member's ID, or the `waitingKey` of a plain name. */
  player: string;
  day: Day;
  game: string;
  /** When its summary was posted, or 0. */
  summaryAt: number;
  weight: number;
  writtenAt: number;
  /** Null for a loss. */
  score: number | null;
  hard: boolean;
}

/** A member's display name at an instant. Only one that Discord vouches for may claim results under that name. */
export interface Sighting {
  memberId: string;
  name: string;
  at: number;
  claims: boolean;
}

/** All that is taken from some messages or rows. */
export class Findings {
  readonly reports: Report[] = [];
  readonly summaries: Summary[] = [];
  readonly skipped: SkipReason[] = [];
  readonly #sightings = new Map<string, Sighting>();

  get sightings(): Sighting[] {
    return [...this.#sightings.values()];
  }

  get resultCount(): number {
    return this.summaries.reduce((count, { entries }) => count + entries.length, this.reports.length);
  }

  /** The names that summaries give in place of members. */
  get plainNames(): string[] {
    return this.summaries.flatMap(({ entries }) =>
      entries.flatMap(({ player }) => (player.memberId === null ? player.name : [])),
    );
  }

  /** Whether there are this many results, or names, to store. */
  isFull(size: number): boolean {
    return this.resultCount >= size || this.#sightings.size >= size;
  }

  addMessage(message: ChatMessage): this {
    const { shares, summary, skipped, seen } = readMessage(message);
    const writtenAt = message.editedAt ?? message.postedAt;
    for (const { player, ...score } of shares) this.#report(player, score, WEIGHTS.paste, writtenAt);
    if (summary) this.summaries.push(summary);
    this.skipped.push(...skipped);
    for (const { id, name } of seen) this.addSighting({ memberId: id, name, at: message.postedAt, claims: true });
    return this;
  }

  /** A row of our own CSV. Of two for one result, the later import stands. */
  addRow(player: Player, score: Score, importedAt: number): void {
    this.#report(player, score, WEIGHTS.row, importedAt);
    const { memberId, name } = player;
    if (memberId !== null && name !== null)
      this.addSighting({ memberId, name, at: score.day * FULL_DAY, claims: false });
  }

  addSighting(sighting: Sighting): void {
    const key = `${sighting.memberId} ${String(sighting.claims)} ${sighting.name}`;
    if (sighting.at > (this.#sightings.get(key)?.at ?? -Infinity)) this.#sightings.set(key, sighting);
  }

  #report(player: Player, { game, day, score, hard }: Score, weight: number, writtenAt: number): void {
    this.reports.push({ player: keyOf(player), day, game, summaryAt: 0, weight, writtenAt, score, hard });
  }
}

function keyOf(player: Player): string {
  return player.memberId ?? waitingKey(player.name);
}

export function reportsOfSummary({ postedAt, entries }: Summary, day: Day): Report[] {
  return entries.map(({ player, guesses, hard }) => ({
    player: keyOf(player),
    day,
    game: 'nyt',
    summaryAt: postedAt,
    weight: guesses === null ? WEIGHTS.summaryLoss : WEIGHTS.summaryWin,
    writtenAt: postedAt,
    score: guesses,
    hard,
  }));
}

/** Sorts the report that stands first. The last two only make the order whole, so that arrival decides nothing. */
export function byPrecedence(a: Report, b: Report): number {
  return (
    b.weight - a.weight ||
    b.writtenAt - a.writtenAt ||
    (b.score ?? -1) - (a.score ?? -1) ||
    Number(b.hard) - Number(a.hard)
  );
}

/** Whether a report could be of a result that was deleted at `erasedAt`. A member's own later paste is a new start. */
export function wasErased({ weight, writtenAt, day }: Report, erasedAt: number): boolean {
  return weight === WEIGHTS.paste ? writtenAt <= erasedAt : day * FULL_DAY - EASTMOST <= erasedAt;
}
