import { fileURLToPath } from 'node:url';
import { configDefaults, defineConfig } from 'vitest/config';

const built = (path: string): string => fileURLToPath(new URL(`dist/${path}`, import.meta.url));

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    globalSetup: ['tests/support/global-setup.ts'],
    setupFiles: ['tests/support/seed.ts'],
    // Tests read these files and do not import them, so the watcher has to be told of them.
    forceRerunTriggers: [...configDefaults.forceRerunTriggers, '**/locales/*.ftl', '**/migrations/*/*.sql'],
    typecheck: { enabled: true, include: ['tests/types/*.test-d.ts'], tsconfig: 'tests/types/tsconfig.json' },
    // Loading the bot takes longer than most files' tests, so the files that one worker runs share their modules.
    // `vi.mock` would therefore leak from file to file. Use `vi.spyOn`, which is undone before each test.
    isolate: false,
    restoreMocks: true,
    unstubEnvs: true,
    // Worker threads run the build, since from source each would spend a second on compiling TypeScript.
    alias: [{ find: /^.*\/threads\/worker-pool\.js$/, replacement: built('src/threads/worker-pool.js') }],
    server: { deps: { external: [built('')] } },
    // Many tests wait on sockets and processes, so more workers than cores keep the cores busy.
    maxWorkers: '150%',
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { requireAssertions: true, poll: { timeout: 20_000, interval: 20 } },
  },
});
