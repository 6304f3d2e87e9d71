import { readFileSync } from 'node:fs';
import { bundled } from '../../support/bundled.js';

/** A running copy of sieve.wat. */
interface SieveKernel {
  bytes: Uint8Array;
  integers: Int32Array;
  next: (rowsEnd: number, allowedAt: number, from: number, end: number, toBeat: number) => number;
}

const PAGE = 65_536;

/** Needs the source and wabt, a development package. The build calls this, and so does a run from source. */
export async function assembleSieve(): Promise<Uint8Array<ArrayBuffer>> {
  const { default: loadWabt } = await import('wabt');
  const path = bundled('src/solver/search/sieve.wat');
  return Uint8Array.from((await loadWabt()).parseWat(path, readFileSync(path, 'utf8')).toBinary({}).buffer);
}

export async function compileSieve(): Promise<WebAssembly.Module> {
  const fromSource = import.meta.url.endsWith('.ts');
  return new WebAssembly.Module(
    fromSource ? await assembleSieve() : readFileSync(new URL('sieve.wasm', import.meta.url)),
  );
}

/** The memory never grows: that would detach its buffer, after which V8 checks every typed array for detachment. */
export function startKernel(module: WebAssembly.Module, size: number): SieveKernel {
  const memory = new WebAssembly.Memory({ initial: Math.ceil(size / PAGE) });
  const { exports } = new WebAssembly.Instance(module, { sieve: { memory } });
  const { buffer } = memory;
  return { bytes: new Uint8Array(buffer), integers: new Int32Array(buffer), next: exports.next as SieveKernel['next'] };
}
