import { pathToFileURL } from 'node:url';
import { bundled } from '../src/support/bundled.js';

const built = (name: string): Promise<unknown> => import(pathToFileURL(bundled(`dist/src/solver/${name}.js`)).href);

// The solver is measured as users run it: compiled, with no loader in its workers.
export const { Coach } = (await built('coach/coach')) as typeof import('../src/solver/coach/coach.js');
export const { solveBestOpener, solveOpener } = (await built(
  'search/solve-opener',
)) as typeof import('../src/solver/search/solve-opener.js');
