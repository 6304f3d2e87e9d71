// Some tests run the built program, so every run and rerun starts from a build of the sources as they are.
import { join, sep } from 'node:path';
import type { TestProject } from 'vitest/node';
import { ensureBuilt, SOURCE_FOLDERS } from '../../scripts/freshness.js';

export default function setup(project: TestProject) {
  const { root, watch } = project.vitest.config;
  // A watcher outlasts a failed build: the tests that need one fail until it is mended.
  if (!ensureBuilt() && !watch) throw new Error('The build failed.');
  project.onTestsRerun(() => void ensureBuilt());

  const { watcher } = project.vite;
  watcher.on('all', (event, path) => {
    if (!SOURCE_FOLDERS.some((folder) => path.startsWith(join(root, folder) + sep))) return;
    // Vitest reruns nothing for a deletion, and cannot see that the tests which spawn the program need every source.
    if (event === 'unlink') watcher.emit('change', path);
    watcher.emit('change', join(root, 'tests/support/program.ts'));
  });
}
