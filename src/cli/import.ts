import { createReadStream, statSync } from 'node:fs';
import { Presets, SingleBar } from 'cli-progress';
import { loadConfig, parseServerId } from '../config.js';
import { Importer } from '../import/importer.js';
import { FileProblem, MAX_FILE_BYTES } from '../import/problem.js';
import { readHistoryFile } from '../import/read-file.js';
import type { Entry } from '../import/reader.js';
import { describeCounts } from '../render/history/recordings.js';
import { Failure } from '../support/failure.js';
import { unreadable } from '../support/text-file.js';
import { toPlainText } from '../terminal/plain-text.js';
import { warn } from './exit.js';
import { withService } from './open-service.js';

export interface ImportOptions {
  server?: string;
  dryRun?: boolean;
}

const BAR_OPTIONS = { format: '{bar} {percentage}%', clearOnComplete: true, stream: process.stderr };

function sizeOf(path: string): number {
  try {
    const { size } = statSync(path);
    if (size <= MAX_FILE_BYTES) return size;
  } catch (error) {
    throw unreadable('the file', path, error);
  }
  throw new FileProblem(path, { code: 'file-too-large' });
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

export async function importFiles(paths: string[], { server, dryRun = false }: ImportOptions): Promise<void> {
  parseServerId('--server', server);
  const total = paths.reduce((sum, path) => sum + sizeOf(path), 0);
  const importers = new Map<string, Importer>();
  const bar = new SingleBar(BAR_OPTIONS, Presets.shades_classic);

  await withService(loadConfig(warn), async ({ service, translator }) => {
    bar.start(total, 0);
    try {
      for (const path of paths) {
        const entries = readHistoryFile(bytesOf(path, bar), { name: path, now: service.now });
        const { named, all } = await peekServer(entries);
        const serverId = server ?? named;
        if (serverId === undefined) throw new Failure(`${path} names no server. Give its ID with --server.`);
        const importer = importers.get(serverId) ?? new Importer(service, serverId, { dryRun });
        importers.set(serverId, importer);
        await importer.read(all, service.now);
      }
    } finally {
      bar.stop();
      // The counts are printed even if a file was damaged, since the results before the damage are stored.
      for (const [serverId, importer] of importers) {
        const counts = describeCounts(translator, importer.counts, await importer.finish());
        console.log(`Server ${serverId}${dryRun ? ', in a dry run that stored nothing' : ''}:`);
        console.log(toPlainText(counts, service.now, translator.language));
      }
    }
  });
}
