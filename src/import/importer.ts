import { Findings } from '../history/reports.js';
import type { GameService } from '../service/game-service.js';
import { refreshServer } from '../service/ledger/refresh.js';
import { listWaitingNames } from '../service/outside/links.js';
import { recordAnywhere, rehearse, type Recording } from '../service/outside/record.js';
import { Counts } from './counts.js';
import type { Entry } from './reader.js';

/** A batch reads and writes each of its members' totals once, so larger is faster. A guess may have to wait for one. */
const FINDINGS_AT_ONCE = 1000;

/** Stores a file's results a batch at a time. Each batch stands by itself, so a second run completes one that was cut off. */
export class Importer {
  readonly counts = new Counts();
  readonly serverId: string;
  readonly #service: GameService;
  /** In a dry run, the results that earlier batches would have recorded. */
  readonly #rehearsed: Set<string> | null;
  #batch = new Findings();

  constructor(service: GameService, serverId: string, { dryRun = false } = {}) {
    this.#service = service;
    this.serverId = serverId;
    this.#rehearsed = dryRun ? new Set() : null;
  }

  /** Whatever came before a fault in the file is stored too. */
  async read(entries: AsyncIterable<Entry>, now: number): Promise<void> {
    try {
      for await (const entry of entries) {
        if (entry.type === 'message') this.#batch.addMessage(entry.message);
        else if (entry.type === 'row') this.#batch.addRow(entry.player, entry.score, now);
        else if (entry.type === 'skipped') this.counts.skip(entry.reason, entry.line);
        if (this.#batch.isFull(FINDINGS_AT_ONCE)) await this.#store();
      }
    } finally {
      await this.#store();
    }
  }

  /** Counts the totals of what was stored, and returns the names under which results wait. */
  async finish(): Promise<string[]> {
    if (this.#rehearsed) return [];
    await refreshServer(this.#service, this.serverId);
    return this.#service.run((context) => listWaitingNames(context, this.serverId));
  }

  async #store(): Promise<void> {
    const batch = this.#batch;
    this.#batch = new Findings();
    const record = this.#rehearsed ? rehearse : recordAnywhere;
    const recordings = batch.isFull(1) ? await record(this.#service, this.serverId, batch) : [];
    this.counts.add(
      recordings.map((recording) => this.#asIfStored(recording)),
      batch.skipped,
    );
  }

  #asIfStored(recording: Recording): Recording {
    if (!this.#rehearsed || recording.status !== 'recorded') return recording;
    const { day, game, memberId, score } = recording.result;
    const key = `${day} ${game} ${String(score)} ${memberId}`;
    if (this.#rehearsed.has(key)) return { ...recording, status: 'known' };
    this.#rehearsed.add(key);
    return recording;
  }
}
