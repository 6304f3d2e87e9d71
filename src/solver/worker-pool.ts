import { createRequire } from 'node:module';
import { extname } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Piscina } from 'piscina';

type PoolOptions = NonNullable<ConstructorParameters<typeof Piscina>[0]>;

/** Threads that run the default export of a module in this folder, compiled or from source. */
export async function openWorkerPool<Task, Result>(
  moduleName: string,
  options: PoolOptions,
): Promise<Piscina<Task, Result>> {
  const { Piscina } = await import('piscina');
  const extension = extname(import.meta.url);
  const loader = extension === '.ts' ? pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href : null;
  return new Piscina<Task, Result>({
    filename: new URL(`${moduleName}${extension}`, import.meta.url).href,
    ...(loader && { execArgv: ['--import', loader] }),
    // A thread that waits on Atomics never runs its event loop, and so never collects its garbage while idle.
    atomics: 'disabled',
    recordTiming: false,
    ...options,
  });
}
