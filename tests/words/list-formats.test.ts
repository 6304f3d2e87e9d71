import { expect, test } from 'vitest';
import { readWordList } from '../../src/words/word-list.js';
import { scratchFile } from '../support/scratch.js';
import { alphabet } from '../support/english.js';

const WORDS = ['edict', 'pearl', 'towel'];
const TABLE = 'word,occurrence,day\npearl,1.5e-06,12\ntowel,2.5e-06,\nedict,1e-07,3\n';

function read(name, content) {
  const warnings = [];
  const { words } = readWordList(scratchFile(content, name), alphabet, (warning) => warnings.push(warning));
  return { words, warnings };
}

test.for([
  ['one-line.json', '["pearl","edict","towel"]'],
  ['indented.json', `\uFEFF${JSON.stringify(WORDS, null, 2).replaceAll('\n', '\r\n')}`],
  ['escaped.json', '["\\u0070earl","EDICT"," towel "]'],
  ['wrapped.json', JSON.stringify({ version: 2, words: WORDS })],
  ['records.json', JSON.stringify(WORDS.map((word, id) => ({ id, hint: 'other', Word: word })))],
  ['pairs.json', '[["pearl",3],["edict",2],["towel",1]]'],
  ['keys.json', '{"pearl":1,"edict":1,"towel":1}'],
  ['trailing-comma.json', '[\n  "pearl",\n  "edict",\n  "towel",\n]\n'],
  ['source.js', "const WORDS = ['pearl', 'edict', 'towel'];"],
  ['counts.txt', 'pearl 912\nedict 407\ntowel 88\n'],
  ['counts-first.txt', '    912 pearl\n    407 edict\n     88 towel\n'],
  ['numbered.txt', '1. pearl\n2) edict\n3 towel 1,204\n'],
  ['counts.tsv', 'pearl\t0.5\nedict\t1e-3\ntowel\t12%\n'],
  ['counts.csv', '1,pearl,912\n2,edict,407\n3,towel,88\n'],
  ['en.dic', '3\npearl/SM\ntowel/MDSG\nedict\n'],
  [
    'fields.dic',
    '3\r\n\tBased on older, other lists\r\npearl/1,23\tpo:noun\r\ntowel/MDSG po:noun\r\nedict po:noun\r\n',
  ],
  ['renamed-dic.txt', '3\npearl/SM\ntowel/MDSG\nedict\n'],
  ['words.csv', TABLE],
  ['table.txt', TABLE],
  ['titled.csv', `sep=;\nOur words;;\nSaved 2026-01-01;;\n;;\n${TABLE.replaceAll(',', ';')};;\n`],
  ['tabs.tsv', TABLE.replaceAll(',', '\t')],
  ['empty-first-cell.tsv', 'day\tword\n\tpearl\n2\ttowel\n3\tedict\n'],
  ['quoted.csv', '"Clue","Answer"\n"round, white","pearl"\n"said ""so"",\nonce","edict"\n"#1 cloth","towel"\n'],
  ['one-column.csv', 'Word\npearl\nedict\ntowel\n'],
  ['other-names.csv', 'Rang;Begriff;Anzahl\n1;pearl;9,5\n2;edict;4\n3;towel;1\n'],
])('%s gives its three words, with no warning', ([name, content]) => {
  expect(read(name, content)).toEqual({ words: WORDS, warnings: [] });
});

test.for([
  'word\npearl\nedict\ntowel',
  'word,pearl\nedict,towel',
  'word 9\npearl 8\nedict 7\ntowel 6',
  'word,9\npearl,8\nedict,7\ntowel,6',
])('"word" is a word in %j', (content) => {
  expect(read('words.txt', content).words).toEqual([...WORDS, 'word']);
});

test.for(['pearl,,\nword,,\nedict,,\ntowel,,', 'pearl,a gem\nword,a unit\nedict,a law\ntowel,a cloth'])(
  'a row is not taken for a header in the CSV %j',
  (content) => {
    expect(read('words.csv', content).words).toEqual([...WORDS, 'word']);
  },
);

test('where a file can be read in two ways, the way taken is reported', () => {
  expect(read('hints.csv', 'word,hint\npearl,oyster\n')).toEqual({
    words: ['pearl'],
    warnings: [expect.stringContaining('only the column "word" was read')],
  });
  expect(read('both.json', '{"answers":["pearl"],"allowed":["edict"]}')).toEqual({
    words: ['edict', 'pearl'],
    warnings: [expect.stringContaining('several lists ("answers", "allowed")')],
  });
});

test('an unusable entry is reported by its place, in every format', () => {
  expect(read('a.json', '["pearl", null, "go"]').warnings).toEqual([
    expect.stringContaining('entry 2: "" is blank'),
    expect.stringContaining('entry 3: "go"'),
  ]);
  expect(read('a.dic', '2\npearl/S\ngo/G').warnings).toEqual([expect.stringContaining('line 3: "go"')]);
  expect(read('a.csv', '# ours\nword,day\npearl,1\n\ngo,2\n,3').warnings).toEqual([
    expect.stringContaining('line 5: "go"'),
    expect.stringContaining('line 6: "" is blank'),
  ]);
});

test('a table whose quote never closes is refused, with the line', () => {
  expect(() => read('a.csv', 'word,day\npearl,1\n"edict,2')).toThrow(
    /Cannot read the word list.*Quote Not Closed.*line 3/,
  );
});
