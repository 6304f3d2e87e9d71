import { checkShape } from '../game/guess.js';
import { DEFAULT_LENGTH, MAX_GUESSES, type RulesName } from '../game/rules.js';
import type { BestOpeners } from '../solver/search/opener-search.js';
import { solveBestOpener, solveOpener, type Solution } from '../solver/search/solve-opener.js';
import { Failure } from '../support/failure.js';
import { requireAnswers } from '../words/lexicon.js';
import { packOf, type WordFiles } from '../words/pack.js';
import { warn } from './exit.js';
import { chooseWordFiles } from './option-checks.js';

export interface SolveOptions {
  opener?: string;
  hard?: boolean;
  json?: boolean;
  language?: string;
}

const CLEAR_LINE = '\r\x1B[K';

/** Replaces the line of progress, which only a terminal is shown. */
function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE + text);
}

/** A proof takes minutes, so a log gets its progress too, a line for each tenth. */
function showProof(tried: number, all: number, { openers: [leader], total }: BestOpeners): void {
  const line = `Tried ${tried} of ${all} openers${leader === undefined ? '' : `. Best so far: ${leader}, ${total}`}`;
  const tenthOf = (count: number): number => Math.floor((10 * count) / all);
  if (process.stderr.isTTY) showProgress(line);
  else if (tenthOf(tried) > tenthOf(tried - 1)) process.stderr.write(`${line}\n`);
}

function solveGiven(wordFiles: WordFiles, rules: RulesName, typed: string): Promise<Solution> {
  const { alphabet } = packOf(wordFiles.language);
  const opener = alphabet.spell(typed);
  if (checkShape(opener, DEFAULT_LENGTH, alphabet)) {
    throw new Failure(`--opener must be ${DEFAULT_LENGTH} letters of the alphabet, not "${typed}".`);
  }
  return solveOpener(
    { wordFiles, opener: alphabet.key(opener), rules },
    { warn, onProgress: (solved, all) => showProgress(`Solving ${opener}: ${solved} of ${all} answers`) },
  ).then((solution) => ({ ...solution, opener }));
}

export async function solve(options: SolveOptions): Promise<void> {
  const wordFiles = chooseWordFiles(options.language);
  requireAnswers(wordFiles);
  const rules = options.hard ? 'hard' : 'standard';
  const solving =
    options.opener === undefined
      ? solveBestOpener({ wordFiles, rules }, { warn, onProgress: showProof })
      : solveGiven(wordFiles, rules, options.opener);
  const { opener, total, answers } = await solving.finally(() => showProgress(''));

  if (total === null) {
    const strategy = opener === null ? 'strategy' : `strategy that opens with ${opener}`;
    throw new Failure(`No ${strategy} finds every answer in ${MAX_GUESSES} guesses under ${rules} rules.`);
  }
  if (options.json) {
    console.log(JSON.stringify({ opener, total, mean: total / answers }));
    return;
  }
  console.log(`Opener:  ${opener} (${rules} rules${options.opener === undefined ? ', proven best' : ''})`);
  console.log(`Answers: ${answers}`);
  console.log(`Total:   ${total}`);
  console.log(`Mean:    ${(total / answers).toFixed(4)}`);
}
