import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { newGame } from '../../src/game/game.js';
import { play } from '../../src/game/play.js';
import { EVERYONE, viewOf } from '../../src/game/view.js';
import { keyboardOf, untriedLetters } from '../../src/render/board/keyboard.js';
import { loadLexicon } from '../../src/words/lexicon.js';
import { bundledFiles, packOf, parseLanguage } from '../../src/words/pack.js';
import { SLUR } from '../support/slur.js';
import { scratchFile } from '../support/scratch.js';

const SIGNS = { correct: 'G', present: 'Y', absent: '-' };
const lexiconOf = (language, files = {}) => loadLexicon({ ...bundledFiles(language), ...files }, expect.unreachable);

function guess(words, word, typed, rules = 'standard') {
  let game = newGame({
    id: '',
    serverId: '',
    place: '',
    kind: 'practice',
    language: words.language,
    words: [word],
    rules,
    starterId: null,
    openedAt: 0,
  });
  for (const each of [typed].flat()) {
    const played = play(game, { word: each, memberId: 'ada', guessedAt: 0 }, words);
    if (played.refusal) return played;
    game = played.game;
  }
  return viewOf(game, EVERYONE, words.alphabet);
}

test.for([
  ['es', 'cajón', 'CAJON', 'cajón GGGGG'],
  ['es', 'ratón', 'lapiz', 'lápiz -G---'],
  ['es', 'gatos', 'aireo', 'aireo Y---Y'],
  ['es', 'gatos', 'aireó', 'aireó Y---Y'],
  ['fr', 'table', 'péché', 'péché ----G'],
  ['fr', 'table', 'pèche', 'pèche ----G'],
  ['ru', 'слово', 'актер', 'актёр -----'],
  ['nl', 'tafel', 'auto’s', 'autos Y-Y--'],
  ['es', 'otoño', 'tonos', 'tonos YY-Y-'],
  ['fr', 'rêver', 'reve\u0301r', 'rêver GGGGG'],
  ['fr', 'soeur', 'SŒUR', 'soeur GGGGG'],
  ['de', 'löwe', 'möwe', 'moewe -GGGG'],
  ['de', 'spaß', 'SPAẞ', 'spass GGGGG'],
  ['pt', 'braço', 'barco', 'barco GYYGG'],
  ['it', 'caffè', 'caffe', 'caffè GGGGG'],
  ['nl', 'lijst', 'lĳst', 'lijst GGGGG'],
  ['pl', 'żółty', 'złoty', 'złoty -Y-GG'],
  ['ru', 'актёр', 'АКТЕ\u0301Р', 'актёр GGGGG'],
  ['tr', 'ışık', 'IŞIK', 'ışık GGGG'],
  ['tr', 'deniz', 'DENIZ', 'denız GGG-G'],
  ['he', 'שלום', 'מלון', 'מלון YGG-'],
  ['fi', 'talo', 'tälö', 'tälö G-G-'],
  ['az', 'işıq', 'İŞIQ', 'işıq GGGG'],
  ['en', 'cafe', 'café', 'café GGG-'],
])('in %s, against %s, %s is shown as %s', ([language, word, typed, shown]) => {
  const [row] = guess(lexiconOf(language), word, typed).boards[0].rows;
  expect(`${row.word} ${row.marks.map((mark) => SIGNS[mark]).join('')}`).toBe(shown);
});

test.for([
  ['ru', 'слово', 'cлoвo', { code: 'other-letters' }],
  [
    'de',
    'tisch',
    'größe',
    {
      code: 'wrong-length',
      expansions: [
        ['ö', 'oe'],
        ['ß', 'ss'],
      ],
    },
  ],
  ['fr', 'table', 'sœurs', { code: 'wrong-length', expansions: [['œ', 'oe']] }],
  ['es', 'gatos', ['árbol', 'arbol'], { code: 'already-guessed' }],
  ['tr', 'insan', ['idare', 'kalem'], { code: 'hard-position', letter: 'İ' }],
])('in %s, against %s, %s is refused', ([language, word, typed, refusal]) => {
  expect(guess(lexiconOf(language), word, typed, language === 'tr' ? 'hard' : 'standard')).toMatchObject({ refusal });
});

test('the keyboard and the order of letters follow the language', () => {
  const view = guess(lexiconOf('es'), 'lápiz', 'otoño');
  expect([view.boards[0].ruledOut.join(''), untriedLetters(view).join('')]).toEqual([
    'ñot',
    'abcdefghijklmnpqrsuvwxyz',
  ]);
  const french = guess(lexiconOf('fr'), 'table', 'école');
  expect(keyboardOf(french)[0].slice(0, 3)).toEqual([
    { letter: 'a', marks: [undefined] },
    { letter: 'z', marks: [undefined] },
    { letter: 'e', marks: ['correct'] },
  ]);
});

test('a Greek capital keeps the accent that tells it from another letter', () => {
  expect([...'οό'].map((letter) => packOf('el').alphabet.capital(letter))).toEqual(['Ο', 'Ό']);
});

test("a host's own language has its lists' letters in its own order, and nothing English", () => {
  const words = lexiconOf('sv', { answers: scratchFile(`öken\nälska\nåska\nzebra\n${SLUR}`) });
  expect(words.alphabet.letters.slice(-4)).toEqual(['z', 'å', 'ä', 'ö']);
  expect([words.has(SLUR), words.objectionTo(SLUR), words.has('house')]).toEqual([true, null, false]);
});

test.for([
  ['es', 'es'],
  ['PT_br', 'pt'],
  ['sr-Latn', 'sr-Latn'],
  ['spanish', null],
  ['../en', null],
])('the tag %s stands for %s', ([tag, language]) => {
  expect(parseLanguage(tag)).toBe(language);
});

describe.for(['es', 'fr', 'de', 'nl', 'ru', 'tr'])('in %s', (language) => {
  test('a spelling has as many tiles as its key has letters, and the same key', () => {
    const { alphabet } = packOf(language);
    const typed = fc.string({ unit: fc.constantFrom(...'aeIİéÉñßäŒĳёЁ\u0301'), maxLength: 8 });
    fc.assert(
      fc.property(typed, (text) => {
        const spelling = alphabet.spell(`a${text}`);
        const tiles = alphabet.tiles(spelling);
        expect([alphabet.key(tiles), alphabet.tiles(tiles)]).toEqual([alphabet.key(spelling), tiles]);
      }),
    );
  });
});
