import { isoDate, type Day } from '../game/calendar.js';
import { SOLO_KINDS } from '../game/kinds.js';
import { DAILIES } from '../history/formats/dailies.js';
import type { Daily, Score } from '../history/formats/daily.js';
import { isOut, isPossible } from '../history/formats/plausibility.js';
import { playerName, type Player } from '../history/formats/player.js';
import { readRows, requireColumns, type Header, type Row } from './csv-table.js';
import { FileProblem } from './problem.js';
import type { Entry, ResultRow, RowSkipReason, TextFile } from './reader.js';
import {
  escapeFormulas,
  looksRounded,
  parseBoolean,
  parseCount,
  plainCell,
  unescapeFormulas,
} from './spreadsheet-cells.js';
import { withDays } from './spreadsheet-dates.js';

export const RESULT_COLUMNS = ['date', 'game', 'member', 'name', 'won', 'score', 'hard'] as const;
type ResultCells = Row<(typeof RESULT_COLUMNS)[number]>;

/** A row as far as it can be read on its own. Its date may depend on the other rows. */
interface UndatedRow {
  line: number;
  date: string;
  result: { daily: Daily; player: Player; outcome: Outcome } | RowSkipReason;
}
type Outcome = Pick<Score, 'won' | 'score' | 'hard'>;

/** Without this mark Excel reads UTF-8 in the local code page, and garbles the names when it saves. */
const BYTE_ORDER_MARK = '\uFEFF';
const ROWS_A_PIECE = 500;
const OWN_GAMES = [...SOLO_KINDS, 'channel', 'race'];
const DAILIES_BY_TITLE = new Map([...DAILIES.values()].map((daily) => [plainCell(daily.title), daily]));
const MEMBER = /^<@!?(\d{1,20})>$|^'?(\d{17,20})$/;
/** What the decoder leaves for a byte that is not Unicode. */
const UNDECODED = '\uFFFD';

/** A server's results as CSV, in pieces. `member` is a mention because a spreadsheet would round a bare ID. */
export async function* writeResultsCsv(rows: AsyncIterable<ResultRow>): AsyncGenerator<string> {
  const { stringify } = await import('csv-stringify/sync');
  let records: (string | number | null)[][] = [[...RESULT_COLUMNS]];
  yield BYTE_ORDER_MARK;
  for await (const { player, score } of rows) {
    const member = player.memberId === null ? '' : `<@${player.memberId}>`;
    const name = escapeFormulas(player.name ?? '');
    records.push([isoDate(score.day), score.game, member, name, String(score.won), score.score, String(score.hard)]);
    if (records.length < ROWS_A_PIECE) continue;
    yield stringify(records);
    records = [];
  }
  yield stringify(records);
}

function parsePlayer({ line, cells }: ResultCells, file: string): Player | null {
  const name = playerName(unescapeFormulas(cells.name));
  const isGarbled = cells.name.includes(UNDECODED);
  if (looksRounded(cells.member)) throw new FileProblem(file, { code: 'rounded-id', line, name });

  const [, mentioned, bare] = MEMBER.exec(cells.member) ?? [];
  const memberId = mentioned ?? bare;
  if (memberId) return { memberId, name: isGarbled ? null : name };
  if (isGarbled) throw new FileProblem(file, { code: 'not-unicode', line });
  return cells.member === '' && name !== null ? { memberId: null, name } : null;
}

function parseOutcome({ cells }: ResultCells): Outcome | null {
  const won = parseBoolean(cells.won);
  const hard = cells.hard === '' ? false : parseBoolean(cells.hard);
  const score = won ? parseCount(cells.score) : null;
  return won === null || hard === null || (won && score === null) ? null : { won, score, hard };
}

function parseResult(row: ResultCells, file: string): UndatedRow['result'] {
  const game = plainCell(row.cells.game);
  if (OWN_GAMES.includes(game)) return 'own-game';
  const daily = DAILIES.get(game) ?? DAILIES_BY_TITLE.get(game);
  if (!daily) return 'unknown-game';
  if (row.isShort) throw new FileProblem(file, { code: 'damaged', line: row.line });

  const player = parsePlayer(row, file);
  if (!player) return 'no-player';
  const outcome = parseOutcome(row);
  return outcome ? { daily, player, outcome } : 'bad-score';
}

async function* undatedRows(file: TextFile, header: Header): AsyncGenerator<UndatedRow> {
  for await (const row of readRows(file, header, RESULT_COLUMNS)) {
    yield { line: row.line, date: plainCell(row.cells.date), result: parseResult(row, file.name) };
  }
}

function validate({ result }: UndatedRow, day: Day | null, now: number): ResultRow | RowSkipReason {
  if (typeof result === 'string') return result;
  const { daily, player, outcome } = result;
  if (day === null || day < daily.firstDay) return 'bad-date';
  if (!isOut(daily, day, now)) return 'not-out-yet';
  const score = { game: daily.id, day, ...outcome };
  return isPossible(daily, score) ? { player, score } : 'bad-score';
}

/** Reads what `writeResultsCsv` wrote, also after a spreadsheet has saved it. */
export async function* readResultsCsv(file: TextFile, header: Header, now: number): AsyncGenerator<Entry> {
  // A sheet that was kept by hand may have only names.
  const who = header.columns.includes('name') ? 'name' : 'member';
  requireColumns(file, header, ['date', 'game', who, 'won', 'score']);
  for await (const [row, day] of withDays(undatedRows(file, header), file.name)) {
    const result = validate(row, day, now);
    if (typeof result === 'string') yield { type: 'skipped', reason: result, line: row.line };
    else yield { type: 'row', player: result.player, score: result.score };
  }
}
