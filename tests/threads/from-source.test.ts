// Every other test's threads run the build. The `.ts` here gets round that alias, to run one as `npm run dev` does.
import { expect, onTestFinished, test } from 'vitest';
import { openWorkerPool } from '../../src/threads/worker-pool.ts';
import { BUNDLED_WORD_FILES } from '../support/english.js';
import { scratchFile } from '../support/scratch.js';

test('a worker thread runs from source', async () => {
  const pool = await openWorkerPool('solver/coach/coach-worker', {});
  onTestFinished(() => pool.close());
  const words = scratchFile('edict\nstain');
  const analysis = await pool.run({
    wordFiles: { ...BUNDLED_WORD_FILES, answers: words, guesses: words },
    game: { answer: 'edict', guesses: ['stain', 'edict'], rules: 'standard' },
  });
  expect(analysis.turns).toMatchObject([
    { guess: 'stain', before: 2, after: 1 },
    { guess: 'edict', before: 1 },
  ]);
});
