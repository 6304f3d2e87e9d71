import { Readable } from 'node:stream';
import { text as collect } from 'node:stream/consumers';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FULL_DAY, isoDate } from '../../src/game/calendar.js';
import { DAILIES } from '../../src/history/formats/dailies.js';
import { playerName } from '../../src/history/formats/player.js';
import type { ResultRow } from '../../src/import/reader.js';
import { writeResultsCsv } from '../../src/import/results-csv.js';
import { readFile } from './files.js';

const HEADER = 'date,game,member,name,won,score,hard\n';
const ID = '310000000000000017';
const FIRST_DAY = Date.parse('2025-01-01') / FULL_DAY;

const write = (rows: ResultRow[]): Promise<string> => collect(Readable.from(writeResultsCsv(Readable.from(rows))));

describe('writing', () => {
  const name = fc
    .oneof(fc.string({ unit: 'binary' }), fc.string({ unit: fc.constantFrom(...`=+-@'";, a1＝`) }))
    .map((raw) => playerName(raw) ?? 'Ada');
  const player = fc.oneof(
    fc.record({ memberId: fc.constant(ID), name: fc.option(name) }),
    fc.record({ memberId: fc.constant(null), name }),
  );
  const score = fc
    .constantFrom(...DAILIES.values())
    .chain(({ id, scores, canBeLost }) =>
      fc
        .tuple(fc.nat(364), canBeLost ? fc.option(fc.integer(scores)) : fc.integer(scores), fc.boolean())
        .map(([day, score, hard]) => ({ game: id, day: FIRST_DAY + day, won: score !== null, score, hard })),
    );
  const rows = fc.array(fc.record({ player, score }));

  test('spells a row plainly, after a byte order mark', async () => {
    const score = { game: 'nyt', day: FIRST_DAY, won: false, score: null, hard: true };
    const lines = [];
    for await (const line of writeResultsCsv(Readable.from([{ player: { memberId: ID, name: '-_-' }, score }]))) {
      lines.push(line);
    }
    expect(lines.join('')).toBe(`\uFEFF${HEADER}2025-01-01,nyt,<@${ID}>,'-_-,false,,true\n`);
  });

  test('and reading back gives the same rows', async () => {
    await fc.assert(
      fc.asyncProperty(rows, async (rows) => {
        expect(await readFile(await write(rows))).toEqual({ entries: rows.map((row) => ({ type: 'row', ...row })) });
      }),
      { numRuns: 300 },
    );
  });

  test('makes no formula, whether a spreadsheet splits at commas or semicolons', async () => {
    await fc.assert(
      fc.asyncProperty(rows, async (rows) => {
        const csv = await write(rows);
        expect([...parse(csv).flat(), ...csv.split(';')].filter((cell) => /^[\s"]*[=+\-@＝]/.test(cell))).toEqual([]);
      }),
    );
  });
});

describe('a file that a spreadsheet saved', () => {
  const PLAIN = `${HEADER}2025-03-04,nyt,<@${ID}>,Zoë,true,4,true\n2025-03-25,mini,,Åsa,true,1205,false\n`;
  const utf16 = Buffer.from(`\uFEFF${PLAIN.replaceAll(',', '\t')}`, 'utf16le');

  test.each<[string, string | Buffer]>([
    ['UTF-16 and tabs', utf16],
    ['big-endian UTF-16', Buffer.from(utf16).swap16()],
    ['semicolons and a sep line', `sep=;\r\n${PLAIN.replaceAll(',', ';').replaceAll('\n', '\r\n')}`],
    ['a title', `"Our games, by date",,\n,,\n${PLAIN}`],
    ['old Mac line ends', PLAIN.replaceAll('\n', '\r')],
    ['blank rows', PLAIN.replaceAll('\n', '\n\n  \n,,,,,,\n')],
    ['spaces and quotes', PLAIN.replace(/[^,\n]+/g, ' "$&" ')],
    ['columns reversed, and one more', PLAIN.replace(/.+/g, (line) => `x,${line.split(',').reverse().join(',')}`)],
    ['capitals', PLAIN.replace(/date|game|nyt|true|false/g, (word) => word.toUpperCase())],
    ['German booleans', PLAIN.replaceAll('true', 'WAHR').replaceAll('false', 'FALSCH')],
    ['Turkish booleans', PLAIN.replaceAll('true', 'DOĞRU').replaceAll('false', 'YANLIŞ')],
    ['formatted numbers', PLAIN.replace(',4,', ',4.00,').replace('1205', '1\u202F205')],
    ['a bare ID and a title for a game', PLAIN.replace(/<@|>/g, '').replace('nyt', 'NYT Wordle')],
  ])('with %s reads the same', async (_, content) => {
    const plain = await readFile(PLAIN);
    expect(plain.entries).toMatchObject([{ type: 'row' }, { type: 'row' }]);
    expect(await readFile(content)).toEqual(plain);
  });

  test('in Windows-1252 keeps the members, and is refused at a garbled name that stands alone', async () => {
    expect(await readFile(Buffer.from(PLAIN, 'latin1'))).toMatchObject({
      entries: [{ player: { memberId: ID, name: null } }],
      problem: { code: 'not-unicode', line: 3 },
    });
  });

  test.each(['3.1E+17', '"3,10E+17"', '310000000000000000', '"310,000,000,000,000,000"'])(
    'with the ID %s is refused by name',
    async (rounded) => {
      const { problem, message } = await readFile(PLAIN.replace(`<@${ID}>`, rounded));
      expect(problem).toEqual({ code: 'rounded-id', line: 2, name: 'Zoë' });
      expect(message).toMatch(/^past\.dat, line 2: .*Zoë/);
    },
  );

  test('counts blank lines and the line breaks within cells, when it names a line', async () => {
    const { entries } = await readFile(`${HEADER}\n  \r\n"a\r\nb\nc",chess\n\n2025-03-04,solo`);
    expect(entries).toMatchObject([{ line: 4 }, { line: 8 }]);
  });

  test('without a column names it', async () => {
    expect((await readFile('date,game,name,won\n')).problem).toEqual({
      code: 'missing-column',
      line: 1,
      column: 'score',
    });
  });

  test('that is cut within a score does not give the shorter one', async () => {
    expect(await readFile(PLAIN.slice(0, -9))).toMatchObject({ entries: [{}], problem: { code: 'damaged', line: 3 } });
  });
});

describe('dates', () => {
  const fileOf = (dates: string[]) => HEADER + dates.map((date) => `"${date}",nyt,,Ada,true,3,false\n`).join('');
  async function datesOf(dates: string[]): Promise<unknown> {
    const { entries, problem } = await readFile(fileOf(dates));
    return problem ?? entries.map((entry) => entry.type === 'row' && isoDate(entry.score.day)).sort();
  }

  test.each([
    '2025/3/4',
    '20250304',
    '45720',
    '04.03.2025',
    '4-Mar-25',
    'Tuesday, March 4, 2025',
    '4. März 2025',
    '2025年3月4日',
    '2025-03-04 00:00:00',
  ])('%s is the 4th of March', async (date) => {
    expect(await datesOf([date])).toEqual(['2025-03-04']);
  });

  test('in any locale are read rightly or refused', async () => {
    const locale = fc.constantFrom('en-US', 'en-GB', 'en-CA', 'de', 'fr', 'es', 'nl', 'it', 'pt-BR', 'ja', 'ko');
    const days = fc.array(fc.integer({ min: FIRST_DAY, max: FIRST_DAY + 364 }), { minLength: 1, maxLength: 5 });
    await fc.assert(
      fc.asyncProperty(days, locale, fc.constantFrom('short', 'medium', 'long'), async (days, locale, dateStyle) => {
        const { format } = new Intl.DateTimeFormat(locale, { dateStyle, timeZone: 'UTC' });
        expect(await datesOf(days.map((day) => format(day * FULL_DAY)))).toBeOneOf([
          days.map(isoDate).sort(),
          expect.objectContaining({ code: 'ambiguous-dates' }),
        ]);
      }),
      { numRuns: 300 },
    );
  });

  test('take their order from any row of the file', async () => {
    expect(await datesOf(['03/04/2025', '25/04/2025'])).toEqual(['2025-04-03', '2025-04-25']);
    expect(await datesOf(['3/4/25', '4/25/25'])).toEqual(['2025-03-04', '2025-04-25']);
  });

  test('are refused when no row shows the order, or two disagree', async () => {
    expect(await datesOf(['05/05/2025', '03/04/2025'])).toEqual({
      code: 'ambiguous-dates',
      line: 3,
      value: '03/04/2025',
    });
    expect(await datesOf(['25/04/2025', '04/26/2025'])).toEqual({ code: 'mixed-dates', line: 3, value: '04/26/2025' });
  });
});

test.each([
  ['own-game', '2025-03-04,solo,,Ada,true,3,false'],
  ['own-game', '2025-03-04,race,,Ada,true,3,false'],
  ['unknown-game', 'Total,,,,,7'],
  ['no-player', '2025-03-04,nyt,,,true,3,false'],
  ['no-player', '2025-03-04,nyt,ask Tom,Ada,true,3,false'],
  ['bad-date', '2025-02-30,nyt,,Ada,true,3,false'],
  ['bad-date', '2021-06-18,nyt,,Ada,true,3,false'],
  ['not-out-yet', '2026-02-03,nyt,,Ada,true,3,false'],
  ['bad-score', '2025-03-04,nyt,,Ada,true,7,false'],
  ['bad-score', '2025-03-04,nyt,,Ada,true,2.5,false'],
  ['bad-score', '2025-03-04,waffle,,Ada,true,,false'],
  ['bad-score', '2025-03-04,mini,,Ada,false,,false'],
  ['bad-score', '2025-03-04,nyt,,Ada,maybe,3,false'],
])('%s skips %s', async (reason, row) => {
  expect(await readFile(HEADER + row)).toEqual({ entries: [{ type: 'skipped', reason, line: 2 }] });
});
