import { checkShape } from '../game/guess.js';
import { DEFAULT_LENGTH, MAX_GUESSES } from '../game/rules.js';
import { solveOpener } from '../solver/search/solve-opener.js';
import { Failure } from '../support/failure.js';
import { requireAnswers } from '../words/lexicon.js';
import { packOf } from '../words/pack.js';
import { warn } from './exit.js';
import { chooseWordFiles } from './option-checks.js';

export interface SolveOptions {
  opener: string;
  hard?: boolean;
  language?: string;
}

const CLEAR_LINE = '\r\x1B[K';

/** Replaces the line of progress, which only a terminal is shown. */
function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE + text);
}

export async function solve(options: SolveOptions): Promise<void> {
  const wordFiles = chooseWordFiles(options.language);
  requireAnswers(wordFiles);
  const { alphabet } = packOf(wordFiles.language);
  const opener = alphabet.spell(options.opener);
  if (checkShape(alphabet.key(opener), DEFAULT_LENGTH, alphabet)) {
    throw new Failure(`--opener must be ${DEFAULT_LENGTH} letters of the alphabet, not "${options.opener}".`);
  }
  const rules = options.hard ? 'hard' : 'standard';
  const { total, answers } = await solveOpener(
    { wordFiles, opener: alphabet.key(opener), rules },
    { warn, onProgress: (solved, all) => showProgress(`Solving ${opener}: ${solved} of ${all} answers`) },
  ).finally(() => showProgress(''));

  if (total === null) {
    throw new Failure(
      `No strategy that opens with ${opener} finds every answer in ${MAX_GUESSES} guesses under ${rules} rules.`,
    );
  }
  console.log(`Opener:  ${opener} (${rules} rules)`);
  console.log(`Answers: ${answers}`);
  console.log(`Total:   ${total}`);
  console.log(`Mean:    ${(total / answers).toFixed(4)}`);
}
