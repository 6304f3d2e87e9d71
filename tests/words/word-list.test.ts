import { describe, expect, test } from 'vitest';
import { loadLexicon } from '../../src/words/lexicon.js';
import { chooseBySeed } from '../../src/words/pick.js';
import { readWordList } from '../../src/words/word-list.js';
import { scratchFile, scratchFolder } from '../support/scratch.js';
import { SLUR } from '../support/slur.js';
import { BUNDLED_WORD_FILES, alphabet, containsSlur } from '../support/english.js';

function read(path) {
  const warnings = [];
  const { words } = readWordList(path, alphabet, (warning) => warnings.push(warning));
  return { words, warnings };
}

const CLEAN = 'café\nedict\npearl\n';

test.for(
  Object.entries({
    CRLF: CLEAN.replaceAll('\n', '\r\n'),
    'CR alone': CLEAN.replaceAll('\n', '\r'),
    'a byte-order mark': `\uFEFF${CLEAN}`,
    'UTF-16': Buffer.from(`\uFEFF${CLEAN}`, 'utf16le'),
    'big-endian UTF-16': Buffer.from(`\uFEFF${CLEAN}`, 'utf16le').swap16(),
    'UTF-16 with no mark': Buffer.from(CLEAN, 'utf16le'),
    'a separate accent': CLEAN.normalize('NFD'),
    'full-width letters': CLEAN.replace('edict', 'Ｅｄｉｃｔ'),
    capitals: CLEAN.toUpperCase(),
    'padding and blank lines': '\n  café\t\n\n edict\u00A0\npearl',
    comments: '# ours\ncafé # French\n// old\nedict\npearl\n',
    duplicates: `pearl\nPEARL\n${CLEAN}`,
    commas: 'café, edict,pearl,',
    'quotes and semicolons': '"café";"edict"\r\n"pearl";\r\n',
  }),
)('a list with %s reads like a clean one', ([, content]) => {
  expect(read(scratchFile(content))).toEqual({ words: ['café', 'edict', 'pearl'], warnings: [] });
});

describe('a list that is not Unicode', () => {
  const readAs = (language, bytes) => {
    const warnings = [];
    const lexicon = loadLexicon({ language, answers: scratchFile(bytes), guesses: null }, (text) =>
      warnings.push(text),
    );
    return { answers: lexicon.answers(5), warnings };
  };

  test.for(['en', 'pl', 'cs'])('loses each word with an accent to a warning, and garbles none, in %s', (language) => {
    // In ISO-8859-2 the second word is "ręczę", and in Windows-1252 it would be "rêczê".
    const { answers, warnings } = readAs(language, Buffer.from('kotek\nr\xEAcz\xEA\n', 'latin1'));
    expect(answers).toEqual(['kotek']);
    expect(warnings).toEqual([expect.stringMatching(/line 2: .* save the file as UTF-8/)]);
  });

  test('is Windows-1252 in a Western language', () => {
    expect(readAs('es', Buffer.from('señal\n', 'latin1'))).toEqual({ answers: ['señal'], warnings: [] });
  });
});

test('unusable lines are reported by number, and the rest is kept', () => {
  const path = scratchFile('edict\r\nice cream\r\n\r\ngo\r\n');
  expect(read(path)).toEqual({
    words: ['edict'],
    warnings: [
      `${path}, line 2: "ice cream" holds something other than letters. Skipped.`,
      `${path}, line 4: "go" is not 4 to 8 letters long. Skipped.`,
    ],
  });
});

test('a flood of unusable lines is summed up', () => {
  const { warnings } = read(scratchFile(`edict\n${'x\n'.repeat(500)}`));
  expect(warnings).toHaveLength(11);
  expect(warnings.at(-1)).toContain('490 more');
});

test('a list that cannot be used names the cause', () => {
  expect(() => read(`${scratchFolder()}/none.txt`)).toThrow('there is no such file');
  expect(() => read(scratchFolder())).toThrow('it is a folder');
  expect(() => read(scratchFile('# nothing\n\n'))).toThrow('is empty');
  expect(() => read(scratchFile('\n12345\n'))).toThrow('has no usable word (line 2');
  expect(() => read(scratchFile(Buffer.from([0xea, 0xed, 0xe8, 0xe3, 0xe0])))).toThrow('save the file as UTF-8');
  expect(() => read(scratchFile('edict\n'.repeat(1_500_000)))).toThrow('limit of 8 MB');
});

describe('the lexicon', () => {
  const load = (words, warn = () => {}) =>
    loadLexicon({ ...BUNDLED_WORD_FILES, answers: scratchFile(words.join('\n')) }, warn);

  test('counts answers as dictionary words', () => {
    const lexicon = load(['zzyzx']);
    expect(['zzyzx', 'stain', 'abcde'].map((word) => lexicon.has(word))).toEqual([true, true, false]);
  });

  test('plays its commonest length when it has no five-letter word', () => {
    expect(load(['moon', 'planet', 'saturn']).defaultLength).toBe(6);
  });

  test("never deals a slur from an operator's list, and says so", () => {
    const warnings = [];
    expect(load([SLUR, 'edict'], (warning) => warnings.push(warning)).answers(5)).toEqual(['edict']);
    expect(warnings).toEqual([expect.stringContaining('slurs left out: 1')]);
  });
});

test('a slur is found through case, accents, look-alikes and spacing', () => {
  const disguises = [
    SLUR.toUpperCase(),
    `you ${SLUR}!`,
    [...SLUR].join(' '),
    [...SLUR].join('.'),
    [...SLUR].join('\u200D'),
    SLUR.replace('i', '1'),
    SLUR.replace('i', 'í'),
    SLUR.replace('i', 'і'),
  ];
  expect(disguises.filter((text) => !containsSlur(text))).toEqual([]);
  expect(['a raccoon in Pakistan', 'spicy', 'snigger', 'flame retardant', 'это слово'].filter(containsSlur)).toEqual(
    [],
  );
});

test('a seed keeps its choice from release to release, and its neighbours choose otherwise', () => {
  expect([40, 41, 42, -1, 10n ** 30n].map((seed) => chooseBySeed(seed)(2000))).toMatchInlineSnapshot(`
    [
      662,
      243,
      1827,
      220,
      353,
    ]
  `);
});
