import { extname } from 'node:path';
import type { MessagePort } from 'node:worker_threads';
import type { Piscina } from 'piscina';

type PoolOptions = NonNullable<ConstructorParameters<typeof Piscina>[0]>;

export interface WorkerPool<Task, Result> {
  /** On the signal, the thread that holds the task is ended. The next task gets a new one. */
  run(task: Task, signal?: AbortSignal, transferList?: MessagePort[]): Promise<Result>;
  close(): Promise<void>;
}

/** Threads that run the default export of a module under src/, compiled or from source. */
export async function openWorkerPool<Task, Result>(
  moduleName: string,
  options: PoolOptions,
): Promise<WorkerPool<Task, Result>> {
  const piscina = await import('piscina');
  const extension = extname(import.meta.url);
  const pool = new piscina.Piscina<Task, Result>({
    filename: new URL(`../${moduleName}${extension}`, import.meta.url).href,
    execArgv: extension === '.ts' ? ['--import', new URL('source-loader.js', import.meta.url).href] : [],
    // A thread that waits on Atomics never runs its event loop, and so never collects its garbage while idle.
    atomics: 'disabled',
    minThreads: 0,
    recordTiming: false,
    ...options,
  });

  const runs = new Set<AbortController>();
  // A thread that fails to start is reported only here, and the task that it was started for would wait for ever.
  pool.on('error', (error) => runs.forEach((run) => run.abort(error)));

  return {
    async run(task, signal, transferList) {
      signal?.throwIfAborted();
      const run = new AbortController();
      signal?.addEventListener('abort', () => run.abort(signal.reason));
      runs.add(run);
      try {
        return await pool.run(task, { signal: run.signal, transferList });
      } catch (error) {
        run.signal.throwIfAborted();
        throw error;
      } finally {
        runs.delete(run);
      }
    },
    close: () => pool.destroy(),
  };
}
