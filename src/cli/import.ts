import { createReadStream, statSync } from 'node:fs';
import { Presets, SingleBar } from 'cli-progress';
import { loadConfig } from '../config.js';
import { Importer } from '../import/importer.js';
import { FileProblem, MAX_FILE_BYTES } from '../import/problem.js';
import { readHistoryFile, type Entry } from '../import/read-file.js';
import { describeCounts } from '../render/history/recordings.js';
import { Failure } from '../support/failure.js';
import { unreadable } from '../support/text-file.js';
import { toPlainText } from '../terminal/plain-text.js';
import { warn } from './exit.js';
import { openService, type OpenService } from './open-service.js';
import { checkServerId } from './option-checks.js';

export interface ImportOptions {
  server?: string;
  dryRun?: boolean;
}

function sizeOf(path: string): number {
  let size: number;
  try {
    size = statSync(path).size;
  } catch (error) {
    throw unreadable('the file', path, error);
  }
  if (size > MAX_FILE_BYTES) throw new FileProblem(path, { code: 'file-too-large' });
  return size;
}

async function* bytesOf(path: string, bar: SingleBar): AsyncGenerator<Uint8Array> {
  try {
    for await (const chunk of createReadStream(path) as AsyncIterable<Buffer>) {
      bar.increment(chunk.length);
      yield chunk;
    }
  } catch (error) {
    throw unreadable('the file', path, error);
  }
}

/** The server that a file names, and all of its entries. */
async function peekServer(entries: AsyncGenerator<Entry>): Promise<{ named?: string; all: AsyncIterable<Entry> }> {
  const first = await entries.next();
  async function* all(): AsyncGenerator<Entry> {
    if (!first.done) yield first.value;
    yield* entries;
  }
  return { named: !first.done && first.value.type === 'server' ? first.value.serverId : undefined, all: all() };
}

async function report({ service, translator }: OpenService, importer: Importer, dryRun: boolean): Promise<void> {
  const { serverId, counts } = importer;
  const waiting = await importer.finish();
  console.log(`Server ${serverId}${dryRun ? ', in a dry run that stored nothing' : ''}:`);
  console.log(toPlainText(describeCounts(translator, counts, waiting), service.now, translator.language));
}

export async function importFiles(paths: string[], { server, dryRun = false }: ImportOptions): Promise<void> {
  if (server !== undefined) checkServerId(server);
  const total = paths.reduce((sum, path) => sum + sizeOf(path), 0);
  const config = loadConfig(warn);
  const opened = await openService(config, config.database, { warn, progress: warn, clock: Date.now });
  const { service } = opened;
  const importers = new Map<string, Importer>();
  const bar = new SingleBar(
    { format: '{bar} {percentage}%', clearOnComplete: true, stream: process.stderr },
    Presets.shades_classic,
  );

  bar.start(total, 0);
  try {
    for (const path of paths) {
      const { named, all } = await peekServer(readHistoryFile(bytesOf(path, bar), { name: path, now: service.now }));
      const serverId = server ?? named;
      if (serverId === undefined) throw new Failure(`${path} names no server. Give its ID with --server.`);
      const importer = importers.get(serverId) ?? new Importer(service, serverId, { dryRun });
      importers.set(serverId, importer);
      await importer.read(all, service.now);
    }
  } finally {
    bar.stop();
    // The counts are printed even if a file was damaged, since the results before the damage are stored.
    for (const importer of importers.values()) await report(opened, importer, dryRun);
    await opened.close();
  }
}
