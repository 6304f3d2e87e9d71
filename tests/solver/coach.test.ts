import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { renameSync } from 'node:fs';
import { promisify } from 'node:util';
import type { Worker } from 'node:worker_threads';
import { expect, onTestFinished, test, vi } from 'vitest';
import type { PlayedGame } from '../../src/solver/analysis.js';
import { Coach, type CoachLimits } from '../../src/solver/coach/coach.js';
import { openWorkerPool } from '../../src/threads/worker-pool.js';
import type { WordFiles } from '../../src/words/pack.js';
import { writeLists } from './support.js';

const LISTS = { answers: ['edict', 'evict', 'stain'], dictionary: ['light'] };
const GAME: PlayedGame = { answer: 'edict', guesses: ['stain', 'edict'], rules: 'standard' };
const ANALYSED = { analysis: { turns: [{ before: 3, remaining: ['edict', 'evict'] }, { before: 2 }] } };

function openCoach(limits: Partial<CoachLimits> = {}, files: WordFiles = writeLists(LISTS)): Coach {
  const coach = new Coach(files, { workers: 1, deadlineMs: 60_000, ...limits });
  onTestFinished(() => coach.close());
  return coach;
}

const nextWorker = async (): Promise<Worker> => ((await once(process, 'worker')) as [Worker])[0];

test('games beyond the queue are refused, and the others are analysed', async () => {
  const coach = openCoach({ queue: 1 });
  const outcomes = await Promise.all([GAME, GAME, GAME].map((game) => coach.analyze(game)));
  expect(outcomes).toMatchObject([ANALYSED, ANALYSED, { refusal: { code: 'coach-busy' } }]);
  expect(await coach.analyze(GAME)).toMatchObject(ANALYSED);
});

test('a list that cannot be read fails with its cause, until it is back', async () => {
  const files = writeLists(LISTS);
  const coach = openCoach({}, files);
  renameSync(files.answers, `${files.answers}.away`);
  expect(await coach.analyze(GAME)).toMatchObject({
    refusal: { code: 'coach-failed', cause: { message: expect.stringContaining('there is no such file') } },
  });
  renameSync(`${files.answers}.away`, files.answers);
  expect(await coach.analyze(GAME)).toMatchObject(ANALYSED);
});

test('a worker that dies fails only its own game', async () => {
  const coach = openCoach();
  const started = nextWorker();
  await coach.analyze(GAME);
  const worker = await started;
  const ended = worker.terminate();
  const outcomes = await Promise.all([coach.analyze(GAME), coach.analyze(GAME), ended]);
  expect(outcomes.slice(0, 2)).toMatchObject([{ refusal: { code: 'coach-failed' } }, ANALYSED]);
});

test('a worker that cannot start fails its task', async () => {
  const pool = await openWorkerPool('no-such-worker', { maxThreads: 1 });
  onTestFinished(() => pool.close());
  await expect(pool.run(GAME)).rejects.toThrow('no-such-worker');
});

test('at the deadline the worker is ended, and the next game gets a new one', async () => {
  const deadline = new AbortController();
  const timeout = vi.spyOn(AbortSignal, 'timeout').mockReturnValueOnce(deadline.signal);
  onTestFinished(() => timeout.mockRestore());
  const coach = openCoach({ deadlineMs: 55_000 });
  const outcomes = Promise.all([coach.analyze(GAME), coach.analyze(GAME)]);
  await nextWorker();
  deadline.abort();
  expect(await outcomes).toMatchObject([{ refusal: { code: 'coach-timeout' } }, ANALYSED]);
  expect(timeout).toHaveBeenCalledWith(55_000);
});

test('an idle worker goes away, and another comes when needed', async () => {
  const coach = openCoach({ idleMs: 1 });
  const gone = nextWorker().then((worker) => once(worker, 'exit'));
  expect(await coach.analyze(GAME)).toMatchObject(ANALYSED);
  await gone;
  expect(await coach.analyze(GAME)).toMatchObject(ANALYSED);
});

test('closing fails the games under way, and any later ones', async () => {
  const coach = openCoach();
  const outcomes = [coach.analyze(GAME), coach.analyze(GAME)];
  await nextWorker();
  await coach.close();
  expect(await Promise.all([...outcomes, coach.analyze(GAME)])).toMatchObject(
    Array(3).fill({ refusal: { code: 'coach-failed' } }),
  );
});

test('a process waits for its analyses, and then ends although the coach is open', async () => {
  const script = `
    import { Coach } from ${JSON.stringify(new URL('../../src/solver/coach/coach.ts', import.meta.url).href)};
    const coach = new Coach(${JSON.stringify(writeLists(LISTS))});
    for (const _ of [1, 2]) console.log('analysis' in (await coach.analyze(${JSON.stringify(GAME)})));`;
  const { stdout } = await promisify(execFile)(process.execPath, [
    '--import',
    'tsx',
    '--input-type=module',
    '-e',
    script,
  ]);
  expect(stdout.match(/true/g)).toHaveLength(2);
});
