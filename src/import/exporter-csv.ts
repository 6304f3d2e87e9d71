import { OFFICIAL_APP_ID } from '../history/formats/message.js';
import { playerName } from '../history/formats/player.js';
import { readRows, requireColumns, type Header } from './csv-table.js';
import type { Entry } from './entry.js';
import { isId, parseTimestamp } from './exporter-fields.js';
import { FileProblem } from './problem.js';
import { looksRounded } from './spreadsheet-cells.js';
import type { TextFile } from './text-file.js';

export const EXPORTER_COLUMNS = ['authorid', 'author', 'date', 'content'] as const;

const DISCRIMINATOR = /#\d{4}$/;
/** By then Discord had taken the `#1234` from every person's name, and left it to bots. */
const ONLY_BOTS_NUMBERED_SINCE = Date.UTC(2024, 3, 1);

/** Reads DiscordChatExporter's CSV. It has no edits, mentions or nicknames, and does not say who is a bot. */
export async function* readExporterCsv(file: TextFile, header: Header): AsyncGenerator<Entry> {
  requireColumns(file, header, EXPORTER_COLUMNS);
  // The exporter quotes IDs and a spreadsheet does not. In an untouched file, an ID that ends in zeros is chance.
  const isUntouched = /^\s*"\d+"/.test(header.below);

  for await (const { line, cells, isShort } of readRows(file, header, EXPORTER_COLUMNS)) {
    const { authorid: authorId, author, date, content } = cells;
    const authorName = playerName(author.replace(DISCRIMINATOR, ''));
    const postedAt = parseTimestamp(date);
    if (isShort) throw new FileProblem(file.name, { code: 'damaged', line });
    if (!isUntouched && looksRounded(authorId)) {
      throw new FileProblem(file.name, { code: 'rounded-id', line, name: authorName });
    }
    if (!isId(authorId)) throw new FileProblem(file.name, { code: 'bad-field', line, field: 'AuthorID' });
    if (postedAt === null) throw new FileProblem(file.name, { code: 'bad-field', line, field: 'Date' });

    yield {
      type: 'message',
      message: {
        authorId,
        authorName,
        authorIsBot:
          authorId === OFFICIAL_APP_ID || (DISCRIMINATOR.test(author) && postedAt > ONLY_BOTS_NUMBERED_SINCE),
        postedAt,
        editedAt: null,
        text: content,
        componentText: null,
        interactionUser: null,
        mentions: [],
      },
    };
  }
}
