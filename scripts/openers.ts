// npm run openers [-- LANGUAGE...]
// Rates first guesses for the bundled lists, and writes each language's openers.json. Run it after any change to them.
import { writeFileSync } from 'node:fs';
import { DEFAULT_LENGTH, MAX_LENGTH, MIN_LENGTH, RULES } from '../src/game/rules.js';
import { openerKey, type OpenerTable } from '../src/solver/coach/opener-table.js';
import { advance, partSizes, startOf, type Position } from '../src/solver/position.js';
import { estimateMeans, promisingGuesses } from '../src/solver/rating/estimate.js';
import { leastTotal } from '../src/solver/search/search.js';
import { Vocabularies } from '../src/solver/vocabulary.js';
import { toWordSet } from '../src/solver/word-set.js';
import { bundled } from '../src/support/bundled.js';
import { bundledFiles, ENGLISH, LANGUAGES, packOf } from '../src/words/pack.js';
import { readWordList } from '../src/words/word-list.js';

const BREADTH = 12;
const SHORTLIST = 2000;
const STRONG_OPENERS = { usualGames: 100, usualGamesElsewhere: 30, otherGames: 12 };

function strongOpeners(start: Position, limit: number): string[] {
  const means = estimateMeans(promisingGuesses(start, SHORTLIST), start, start.candidates.words.length);
  const ranked = [...means].sort((a, b) => a[1] - b[1]);
  return ranked.slice(0, limit).map(([word]) => word);
}

function totalOf(opener: string, start: Position): number {
  const guess = toWordSet([opener], start.candidates.length);
  return [...partSizes(start, guess).keys()].reduce(
    (total, pattern) => total + leastTotal(advance(start, guess, pattern), { breadth: BREADTH }),
    start.candidates.words.length,
  );
}

const popular = readWordList(bundled('scripts/popular-openers.txt'), packOf(ENGLISH).alphabet).words;

function rateOpeners(language: string): OpenerTable {
  const vocabularies = new Vocabularies(bundledFiles(language));
  const usual = language === ENGLISH ? STRONG_OPENERS.usualGames : STRONG_OPENERS.usualGamesElsewhere;
  const table: OpenerTable = {};
  for (let length = MIN_LENGTH; length <= MAX_LENGTH; length++) {
    if (!vocabularies.hasAnswers(length)) continue;
    const vocabulary = vocabularies.of(length);
    const dictionary = new Set(vocabulary.tiers.flatMap((tier) => tier.words));
    const favourites = language === ENGLISH ? popular.filter((word) => dictionary.has(word)) : [];
    for (const rules of [RULES.standard, RULES.hard, RULES.simple]) {
      const start = startOf(vocabulary, rules);
      const openers =
        length === DEFAULT_LENGTH && rules.rule === 'standard'
          ? [...strongOpeners(start, usual), ...favourites]
          : strongOpeners(start, STRONG_OPENERS.otherGames);
      const totals = [...new Set(openers)].map((opener) => [opener, totalOf(opener, start)] as const);
      const key = openerKey(vocabulary, rules);
      table[key] = Object.fromEntries(totals.sort((a, b) => a[1] - b[1]));
      console.log(`${language}, ${key}: ${totals.length} openers`);
    }
  }
  return table;
}

const asked = process.argv.slice(2);
for (const language of asked.length > 0 ? asked : LANGUAGES) {
  writeFileSync(bundled(`data/${language}/openers.json`), `${JSON.stringify(rateOpeners(language), null, 2)}\n`);
}
