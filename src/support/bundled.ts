import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const PACKAGE_ROOT = dirname(createRequire(import.meta.url).resolve('#root/package.json'));

/** The path of a file that ships with the package, from source and from an installed copy alike. */
export function bundled(path: string): string {
  return join(PACKAGE_ROOT, path);
}
