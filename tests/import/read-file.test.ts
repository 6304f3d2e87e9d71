import { Readable } from 'node:stream';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_RECORD_LENGTH } from '../../src/import/problem.js';
import { readFile, readStream } from './files.js';

const RESULTS = 'date,game,member,name,won,score,hard\n';
const MESSAGES = 'AuthorID,Author,Date,Content\n';

test.each(['', '\uFEFF', ' \r\n\n'])('%j is empty', async (content) => {
  expect(await readFile(content)).toEqual({
    entries: [],
    problem: { code: 'empty' },
    message: 'past.dat: the file is empty.',
  });
});

test.each([
  ['html', '<!DOCTYPE html>\n<html lang="en">'],
  ['text', `${'='.repeat(62)}\r\nGuild: Allotment\r\nChannel: puzzles`],
  ['spreadsheet', 'PK\x03\x04\x14\0[Content_Types].xml'],
  ['spreadsheet', Buffer.from('d0cf11e0a1b11ae1', 'hex')],
  ['zip', 'PK\x03\x04\x14\0puzzles.json'],
  ['zip', gzipSync(RESULTS)],
  ['json', '{"name": "some-package"}'],
  ['json', '[{"id": 1}]'],
  ['other', 'eggs,flour\n2,300'],
])('a file of %s is named as such', async (found, content) => {
  expect((await readFile(content)).problem).toEqual({ code: 'wrong-format', found });
});

test.each([
  ['a JSON string', '{"guild": {"id": "1"}, "messages": [{"content": "', 'a', { messageNumber: 1 }],
  ['a quoted cell', `${MESSAGES}"`, 'a\n', { line: 2 }],
  ['a row of delimiters', RESULTS, ',', { line: 2 }],
])('%s without end is refused at the limit, and the source is closed', async (_, start, filler, place) => {
  let sent = 0;
  function* endless(): Generator<Buffer> {
    yield Buffer.from(start);
    for (; ; sent += 10_000 * filler.length) yield Buffer.from(filler.repeat(10_000));
  }
  const source = Readable.from(endless(), { highWaterMark: 1 });
  expect((await readStream(source)).problem).toEqual({ code: 'record-too-large', ...place });
  expect(sent).toBeLessThan(1.1 * MAX_RECORD_LENGTH);
  expect(source.destroyed).toBe(true);
});

test('the event loop runs while a file in memory is read', async () => {
  let hasRun = false;
  setImmediate(() => (hasRun = true));
  await readFile(RESULTS + '2025-05-05,nyt,,Ada,true,3,false\n'.repeat(1000), 1e6);
  expect(hasRun).toBe(true);
});

test('any file gives entries or a problem in one line, never another error', async () => {
  const start = fc.constantFrom('', RESULTS, MESSAGES, '{"guild":{},"messages":[');
  const part = fc.oneof(
    fc.constantFrom(...'",\n\r{}[]:;', 'nyt', '1/2/2025', 'null', '7E+17'),
    fc.string({ unit: 'binary' }),
  );
  await fc.assert(
    fc.asyncProperty(start, fc.array(part, { size: 'medium' }), async (start, parts) => {
      expect((await readFile(start + parts.join(''))).message ?? '').not.toContain('\n');
    }),
    { numRuns: 300 },
  );
});
