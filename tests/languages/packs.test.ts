import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { RULES } from '../../src/game/rules.js';
import { analyzeGame } from '../../src/solver/coach/analyze-game.js';
import { listedOpeners } from '../../src/solver/coach/opener-table.js';
import { Vocabularies } from '../../src/solver/vocabulary.js';
import { loadLexicon } from '../../src/words/lexicon.js';
import { bundledFiles, ENGLISH, LANGUAGES, packOf } from '../../src/words/pack.js';
import { readBundledList, readWordList } from '../../src/words/word-list.js';
import { SLUR } from '../support/slur.js';

test('ten languages are bundled', () => {
  expect(LANGUAGES).toEqual(expect.arrayContaining('en es pt fr de it nl pl ru tr'.split(' ')));
});

test.for([
  ['it', 'rauco clown'],
  ['pt', 'vodka troll'],
  ['ru', 'стейк'],
  ['es', 'porfa kebab'],
  ['tr', 'ninja'],
  ['nl', "fotos auto's"],
  ['pl', 'email'],
])('the dictionary of %s has everyday words such as %s', ([language, typed]) => {
  const lexicon = loadLexicon(bundledFiles(language));
  expect(typed.split(' ').filter((word) => !lexicon.has(lexicon.alphabet.key(word)))).toEqual([]);
});

test('the filter refuses a demeaning label', () => {
  expect(packOf('tr').censor.isBlocked('zenci')).toBe(true);
});

test('German nouns, and only those, are printed with a capital', () => {
  expect(['floß', 'apfel', 'eckig'].map((word) => packOf('de').print(word))).toEqual(['Floß', 'Apfel', 'eckig']);
});

describe.for(LANGUAGES)('%s', (language) => {
  const pack = packOf(language);
  const { alphabet } = pack;
  const files = bundledFiles(language);

  test('has a key for each letter, and a dictionary that needs no checks and holds every answer', () => {
    expect(alphabet.keyboard.flat().sort()).toEqual(alphabet.letters.toSorted());
    const dictionary = readWordList(files.guesses, alphabet, expect.unreachable);
    expect(readBundledList(files.guesses, alphabet)).toEqual(dictionary);
    const known = new Set(dictionary.words);
    expect(readWordList(files.answers, alphabet).words.filter((word) => !known.has(word))).toEqual([]);
  });

  test.skipIf(language === ENGLISH)('has 600 answers of five letters, none blocked, and its licence', () => {
    const { words } = readWordList(files.answers, alphabet, expect.unreachable);
    expect(words.length).toBeGreaterThanOrEqual(600);
    expect(words.filter((word) => alphabet.lengthOf(word) !== 5 || pack.censor.isBlocked(word))).toEqual([]);
    expect(readFileSync(pack.pathOf('LICENSE.md'), 'utf8')).toContain('model-labelled');
  });

  test('defines every answer', () => {
    const answers = readFileSync(files.answers, 'utf8').trim().split('\n');
    expect(answers.filter((answer) => !pack.define(answer)?.gloss)).toEqual([]);
  });

  test('has one standard for the filter: a mild insult passes, and is no answer', () => {
    const insult =
      { es: 'idiota', pt: 'idiota', it: 'idiota', nl: 'idioot', pl: 'idiota', ru: 'идиот', tr: 'aptal' }[language] ??
      'idiot';
    expect([insult, 'nazi'].filter((word) => pack.censor.isBlocked(word))).toEqual([]);
    expect(pack.define(insult)).toBeUndefined();
  });

  test.skipIf(language === ENGLISH)('refuses each of its slurs, also spaced out in capitals', () => {
    const slurs = readFileSync(pack.pathOf('slurs.txt'), 'utf8').match(/^\p{L}+$/gmu);
    const disguised = slurs.map(
      (slur) => `! ${[...slur].join(' ').toLocaleUpperCase(language).replaceAll('SS', 'S S')} !`,
    );
    expect([...slurs, ...disguised].filter((text) => !pack.censor.containsSlur(text))).toEqual([]);
  });

  test.skipIf(language === ENGLISH)('refuses English slurs, but none of its own words for one', () => {
    const own = new Set(
      readFileSync(pack.pathOf('slurs.txt'), 'utf8')
        .split('\n')
        .map((word) => alphabet.key(word)),
    );
    const refused = readBundledList(files.guesses, alphabet).words.filter((word) => pack.censor.containsSlur(word));
    expect([pack.censor.containsSlur(`! ${SLUR}`), refused.filter((word) => !own.has(word))]).toEqual([true, []]);
  });

  test.skipIf(language === ENGLISH)('has openers for its present lists, and a coach that spells', () => {
    const vocabularies = new Vocabularies(files);
    for (const rules of Object.values(RULES))
      expect(listedOpeners(vocabularies.of(5), rules), 'Run `npm run openers`').not.toBeNull();
    const { words, spellings } = readWordList(files.answers, alphabet);
    const [key, [answer]] = [...spellings][0] ?? [words[0], [words[0]]];
    const { turns } = analyzeGame({ answer, guesses: [words[100], key], rules: 'standard' }, vocabularies);
    expect(turns).toMatchObject([{ before: words.length }, { guess: answer, after: 1, proven: true }]);
  });
});
