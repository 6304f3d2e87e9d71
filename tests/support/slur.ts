import { readFileSync } from 'node:fs';
import { bundled } from '../../src/support/bundled.js';

/** A five-letter slur with an i, taken from the list so that no test has to spell one. */
export const SLUR = readFileSync(bundled('data/en/slurs.txt'), 'utf8')
  .split('\n')
  .find((line) => /^[a-z]{5}$/.test(line) && line.includes('i'))!;
