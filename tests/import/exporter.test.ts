import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readMessage } from '../../src/history/formats/message.js';
import { share } from '../support/outside.js';
import { readFile } from './files.js';

const SERVER = '880000000000000123';
const TOM = { id: '310000000000000017', name: 'tom.b', nickname: 'Old Tom', isBot: false };
const AT = '2025-07-28T09:30:00.1234567+05:30';
const texts = fc.array(fc.string({ unit: fc.constantFrom(...'a "\\,;\n\r🟩é') }));
const chunkSizes = fc.integer({ min: 1, max: 300 });

describe('JSON', () => {
  const message = (more = {}) => ({ timestamp: AT, timestampEdited: null, content: 'PRIVATE', author: TOM, ...more });
  const json = (messages: object[], id = SERVER) => JSON.stringify({ guild: { id }, messages }, null, 2);

  test('gives the server, then each message without what it forwards', async () => {
    const more = {
      timestampEdited: '2025-07-28T05:00:00+00:00',
      mentions: [{ id: '5', name: 'ada', nickname: null }],
      interaction: { user: TOM },
      forwardedMessage: { content: 'forwarded' },
    };
    expect(await readFile(json([message(more)]))).toEqual({
      entries: [
        { type: 'server', serverId: SERVER },
        {
          type: 'message',
          message: {
            authorId: TOM.id,
            authorName: 'Old Tom',
            authorIsBot: false,
            postedAt: Date.parse('2025-07-28T04:00:00.123Z'),
            editedAt: Date.parse('2025-07-28T05:00Z'),
            text: 'PRIVATE',
            componentText: null,
            interactionUser: { id: TOM.id, name: 'Old Tom' },
            mentions: [{ id: '5', name: 'ada' }],
            exported: { hasZone: true },
          },
        },
      ],
    });
  });

  test('of direct messages names no server', async () => {
    expect(await readFile(json([], '0'))).toEqual({ entries: [] });
  });

  test('keeps any text, however the bytes are cut', async () => {
    await fc.assert(
      fc.asyncProperty(texts, chunkSizes, async (texts, chunkSize) => {
        const { entries } = await readFile(json(texts.map((content) => message({ content }))), chunkSize);
        expect(entries.slice(1)).toMatchObject(texts.map((text) => ({ message: { text } })));
      }),
    );
  });

  test('keeps emoji whole across the pieces of a long file', async () => {
    const content = 'a🟩'.repeat(20_000);
    expect((await readFile(json([message({ content })]), 999)).entries[1]).toMatchObject({
      message: { text: content },
    });
  });

  test('that is cut anywhere gives the whole messages, then names the next', async () => {
    const whole = json([message(), message(), message()]);
    await fc.assert(
      fc.asyncProperty(fc.integer({ min: 1, max: whole.length - 1 }), async (length) => {
        const cut = whole.slice(0, length);
        const complete = cut.match(/^ {4}}(?:,|\s*])/gm)?.length ?? 0;
        const { entries, problem } = await readFile(cut);
        expect(entries.filter(({ type }) => type === 'message')).toHaveLength(complete);
        expect(problem).toEqual({ code: 'cut-short', messageNumber: complete + 1 });
      }),
    );
  });

  test('that is damaged names the message and quotes none of it', async () => {
    const outcome = await readFile(json([message(), message({ content: 'HERE' })]).replace('"HERE', '"a"PRIVATE'));
    expect(outcome.entries).toHaveLength(2);
    expect(outcome.message).toBe('past.dat, message 2: the file is damaged here. Export it again.');
  });

  test('that has lost a quote is damaged, not cut short', async () => {
    const { problem } = await readFile(json([message(), message({ content: 'HERE' })]).replace('HERE"', 'HERE'));
    expect(problem).toEqual({ code: 'damaged', messageNumber: 2 });
  });

  test('with a second export after it is damaged, not half read', async () => {
    expect((await readFile(json([message()]).repeat(2))).problem).toEqual({ code: 'damaged', messageNumber: 2 });
  });

  test.each([
    ['is large', JSON.stringify({ rows: Array(200_000).fill({ score: 3 }) }, null, 1)],
    ['has messages of its own', JSON.stringify({ name: 'Chat', messages: [{ from: 'Ada', text: 'Hello' }] })],
    ['has one huge message', JSON.stringify({ messages: [{ text: 'a'.repeat(1_100_000) }] })],
  ])("of another program is not the exporter's, even if it %s", async (_, content) => {
    expect((await readFile(content)).problem).toEqual({ code: 'wrong-format', found: 'json' });
  });

  test.each([
    ['author.id', { author: { id: 17 } }],
    ['timestamp', { timestamp: '2025-07-28T09:30:00' }],
    ['content', { content: null }],
  ])('with a bad %s names it', async (field, more) => {
    expect((await readFile(json([message(more)]))).problem).toEqual({ code: 'bad-field', field, messageNumber: 1 });
  });
});

describe('CSV', () => {
  const HEADER = 'AuthorID,Author,Date,Content,Attachments,Reactions\r\n';
  const row = (content: string, id = TOM.id, author = 'tom.b', at = AT) =>
    stringify([[id, author, at, content, '', '']], { quoted: true, quoted_empty: true, record_delimiter: 'windows' });

  test('keeps any text, however the bytes are cut', async () => {
    await fc.assert(
      fc.asyncProperty(texts, chunkSizes, async (texts, chunkSize) => {
        expect(await readFile(HEADER + texts.map((text) => row(text)).join(''), chunkSize)).toMatchObject({
          entries: texts.map((text) => ({ message: { authorId: TOM.id, authorName: 'tom.b', text: text.trim() } })),
        });
      }),
    );
  });

  test('knows a bot by its discriminator, since people lost theirs', async () => {
    const rows = row('', '5', 'Tracker#4410') + row('', '6', 'Tom#4410', '2022-02-02T10:00:00+00:00');
    expect((await readFile(HEADER + rows)).entries).toMatchObject([
      { message: { authorName: 'Tracker', authorIsBot: true } },
      { message: { authorName: 'Tom', authorIsBot: false } },
    ]);
  });

  test('is not taken for results when a message quotes their header', async () => {
    const { entries } = await readFile(HEADER + row('try\ndate,game,member,name,won,score,hard\n'));
    expect(entries).toMatchObject([{ type: 'message' }]);
  });

  test('that is cut names the line on which the broken row starts', async () => {
    const { entries, problem } = await readFile(`${HEADER}${row('one\r\ntwo')}\r\n${row('three\nfour').slice(0, -12)}`);
    expect(entries).toHaveLength(1);
    expect(problem).toEqual({ code: 'cut-short', line: 5 });
  });

  test('has a rounded ID only if a spreadsheet saved it', async () => {
    const saved = row('hello', '310000000000000000');
    expect((await readFile(HEADER + saved)).entries).toHaveLength(1);
    expect((await readFile(HEADER + saved.replaceAll('"', ''))).problem).toEqual({
      code: 'rounded-id',
      line: 2,
      name: 'tom.b',
    });
  });

  test.each(['2025-07-28 09:30:00 +05:30', '2025-07-28 04:00:00Z', '2025-07-28T09:30:00+0530'])(
    'reads the time %s',
    async (at) => {
      const { entries } = await readFile(HEADER + row('', TOM.id, 'tom.b', at));
      expect(entries).toMatchObject([{ message: { postedAt: Date.parse('2025-07-28T04:00Z') } }]);
    },
  );

  describe('with local times', () => {
    const dated = (...rows: [string, string?][]) =>
      HEADER + rows.map(([at, content = 'hello']) => row(content, TOM.id, 'tom#0042', at)).join('');
    const timesOf = ({ entries }) =>
      entries.map(({ message }) => new Date(message.postedAt).toISOString().slice(0, 16));

    test.each([
      '14-Mar-22 08:05 PM',
      '14-Mrz-22 20:05 ',
      '14-mars-22 20:05',
      '14-мар-22 20:05',
      '14-bře-22 20:05',
      '14-márc.-22 20:05',
      '14-maalisk.-22 20:05',
      '14-Μαρ-22 08:05 μ.μ.',
      '14/03/2022 21:05 +01:00',
      '14-03-2022 15:05-0500',
      '14-3月-22 08:05 下午',
      '3/14/2022 8:05\u202FPM',
      '14/03/2022 20:05',
      '14/3/2022 8:05 p.\u00A0m.',
      '14.03.2022 20:05',
      '14.3.2022 20.05',
      '2022-03-14 20:05:00',
      '2022-03-14 20 h 05',
      '2022/3/14 下午8:05',
      '2022. 3. 14. 오후 8:05',
    ])('reads %s', async (at) => {
      expect(timesOf(await readFile(dated([at])))).toEqual(['2022-03-14T20:05']);
    });

    test('reads midnight, noon and a date by itself', async () => {
      const file = dated(['14-Mar-22 12:05 AM'], ['14-Mar-22 12:05 PM'], ['14.03.22']);
      expect(timesOf(await readFile(file))).toEqual(['2022-03-14T00:05', '2022-03-14T12:05', '2022-03-14T00:00']);
    });

    // Puzzle 258 is that of 4 March 2022, and 288 that of 3 April.
    test.each([
      [258, ['2022-03-04T08:05', '2022-03-05T09:00']],
      [288, ['2022-04-03T08:05', '2022-05-03T09:00']],
    ])("takes the month from a puzzle's number, here %d", async (puzzle, times) => {
      expect(timesOf(await readFile(dated(['03/04/2022 08:05', share(puzzle, 3)], ['03/05/2022 09:00'])))).toEqual(
        times,
      );
    });

    test('goes by a day above 12, though an old share happens to fit the other order', async () => {
      const file = dated(['03/04/2022 08:05', share(258, 3)], ['13/04/2022 09:00']);
      expect(timesOf(await readFile(file))).toEqual(['2022-04-13T09:00', '2022-04-03T08:05']);
    });

    test('names a date that nothing settles, or that is none', async () => {
      expect((await readFile(dated(['03/04/2022 08:05']))).message).toMatch(
        /line 2: .* 03\/04\/2022 is the month.* JSON/,
      );
      expect((await readFile(dated(['soon']))).problem).toEqual({ code: 'bad-date', line: 2 });
    });

    test('keeps the rows that were waiting for their month when the file is cut short', async () => {
      const outcome = await readFile(`${dated(['03/04/2022 08:05', share(258, 3)])}"5","cut`);
      expect(timesOf(outcome)).toEqual(['2022-03-04T08:05']);
      expect(outcome.problem.code).toBe('cut-short');
    });

    test.each([
      ['13-Mar-22 03:30 AM', []],
      ['17-Mar-22 11:00 AM', []],
      ['12-Mar-22 08:00 PM', ['not-out-yet']],
      ['17-Mar-22 03:00 PM', ['too-late']],
    ])('takes a share of 14 March at %s if it was in time in any zone', async (at, skipped) => {
      const { entries } = await readFile(dated([at, share(268, 2)]));
      expect(readMessage(entries[0].message).skipped).toEqual(skipped);
    });
  });
});
