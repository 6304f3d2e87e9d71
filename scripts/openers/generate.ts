// npm run openers [-- LANGUAGE...]
// Rates first guesses for the bundled lists, and writes each language's openers.json. Run it after any change to them.
// It keeps each table whose words have not changed, so delete the file to rate everything again.
import { readFileSync, writeFileSync } from 'node:fs';
import { DEFAULT_LENGTH, MAX_LENGTH, MIN_LENGTH, RULES, type RulesName } from '../../src/game/rules.js';
import { openerKey, type OpenerTable, type RatedOpeners } from '../../src/solver/coach/opener-table.js';
import { advance, partSizes, startOf, type Position } from '../../src/solver/position.js';
import { estimateMeans, promisingGuesses } from '../../src/solver/rating/estimate.js';
import { OpenerSearch } from '../../src/solver/search/opener-search.js';
import { leastTotal } from '../../src/solver/search/search.js';
import { Vocabularies, type Vocabulary } from '../../src/solver/vocabulary.js';
import { toWordSet } from '../../src/solver/word-set.js';
import { bundled } from '../../src/support/bundled.js';
import { bundledFiles, ENGLISH, LANGUAGES, packOf } from '../../src/words/pack.js';

const BREADTH = 12;
const SHORTLIST = 3000;
const OPENERS = { english: 500, elsewhere: 100, unproven: 12 };

/** By language, first guesses that people like to play, whether or not they are strong. They are model-labelled. */
const POPULAR = JSON.parse(readFileSync(new URL('popular.json', import.meta.url), 'utf8')) as Record<string, string>;

function strongOpeners(start: Position): string[] {
  const means = estimateMeans(promisingGuesses(start, SHORTLIST), start, start.candidates.words.length);
  return [...means].sort((a, b) => a[1] - b[1]).map(([word]) => word);
}

/** Totals that can be reached, from a search that tries only the most promising guesses. */
function estimate(start: Position): [string, number][] {
  return strongOpeners(start)
    .slice(0, OPENERS.unproven)
    .map((opener) => {
      const guess = toWordSet([opener], start.candidates.length);
      const parts = [...partSizes(start, guess).keys()].map((pattern) => advance(start, guess, pattern));
      return [
        opener,
        parts.reduce((sum, part) => sum + leastTotal(part, { breadth: BREADTH }), start.candidates.words.length),
      ];
    });
}

/** The best of all openers, the popular ones, and the strong ones. Most of those are familiar, since people play those. */
async function prove(vocabulary: Vocabulary, rules: RulesName): Promise<[string, number][]> {
  const { pack } = vocabulary;
  const count = pack.language === ENGLISH ? OPENERS.english : OPENERS.elsewhere;
  const search = new OpenerSearch({ wordFiles: bundledFiles(pack.language), length: DEFAULT_LENGTH, rules });
  const { openers: best } = await search.findBest();
  const searchable = new Set(await search.openers());
  const strong = strongOpeners(startOf(vocabulary, RULES[rules]));
  const wanted = new Set([
    ...best,
    ...(POPULAR[pack.language] ?? '').split(' ').map((word) => pack.alphabet.key(word)),
    ...strong.slice(0, count / 5),
    ...strong.filter((word) => pack.isFamiliar(word)),
  ]);
  const totals = await search.totalsOf([...wanted].filter((word) => searchable.has(word)).slice(0, count));
  await search.close();
  return [...totals];
}

async function rate(vocabulary: Vocabulary, rules: RulesName): Promise<RatedOpeners> {
  const proven = vocabulary.answers.length === DEFAULT_LENGTH && rules !== 'simple';
  const totals = proven ? await prove(vocabulary, rules) : estimate(startOf(vocabulary, RULES[rules]));
  // Of equals, the coach names the first.
  const isFamiliar = (word: string): number => Number(vocabulary.pack.isFamiliar(word));
  totals.sort(([a, x], [b, y]) => x - y || isFamiliar(b) - isFamiliar(a) || (a < b ? -1 : 1));
  return { proven, totals: Object.fromEntries(totals) };
}

async function rebuild(language: string): Promise<void> {
  const vocabularies = new Vocabularies(bundledFiles(language));
  const old = (packOf(language).readJson('openers.json') ?? {}) as OpenerTable;
  const table: OpenerTable = {};
  for (let length = MIN_LENGTH; length <= MAX_LENGTH; length++) {
    if (!vocabularies.hasAnswers(length)) continue;
    for (const rules of ['standard', 'hard', 'simple'] as const) {
      const key = openerKey(vocabularies.of(length), RULES[rules]);
      const startedAt = performance.now();
      table[key] = old[key] ?? (await rate(vocabularies.of(length), rules));
      console.log(`${language}, ${length} letters, ${rules}: ${Math.round((performance.now() - startedAt) / 1000)} s`);
    }
  }
  writeFileSync(bundled(`data/${language}/openers.json`), `${JSON.stringify(table, null, 2)}\n`);
}

const asked = process.argv.slice(2);
for (const language of asked.length > 0 ? asked : LANGUAGES) await rebuild(language);
