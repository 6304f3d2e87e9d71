import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const PACKAGES: string = fileURLToPath(new URL('node_modules', import.meta.url));

/** Goes by path and not by import, so that the project's own checks pass without these packages. */
export function packageFile(name: string, file: string): string {
  const path: string = join(PACKAGES, name, file);
  if (!existsSync(path)) throw new Error(`${name}/${file} is missing. Run npm ci in scripts/packs.`);
  return path;
}

export function readPackageJson<Content>(name: string, file: string): Content {
  return JSON.parse(readFileSync(packageFile(name, file), 'utf8')) as Content;
}

export async function importPackage<Exports>(name: string, file: string): Promise<Exports> {
  return (await import(pathToFileURL(packageFile(name, file)).href)) as Exports;
}

/** Reads a source that npm does not have from the folder given on the command line. */
export function readDownload(folder: string, file: string): Buffer {
  const path: string = join(folder, file);
  if (!existsSync(path)) throw new Error(`${path} is missing. scripts/packs/README.md says where to get it.`);
  return readFileSync(path);
}

export function splitLines(text: string): string[] {
  return text
    .split('\n')
    .map((line: string): string => line.trim())
    .filter((line: string): boolean => line !== '');
}
