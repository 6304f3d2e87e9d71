import { configDefaults, defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    globalSetup: ['tests/support/fresh-build.ts'],
    setupFiles: ['tests/support/seed.ts'],
    // These are read, not imported.
    forceRerunTriggers: [...configDefaults.forceRerunTriggers, '**/locales/*.ftl', '**/migrations/*/*.sql'],
    typecheck: { enabled: true, include: ['tests/types/*.test-d.ts'], tsconfig: 'tests/types/tsconfig.json' },
    // Most tests wait on sockets and processes, so no core needs to be kept free.
    maxWorkers: '100%',
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { requireAssertions: true, poll: { timeout: 20_000, interval: 20 } },
  },
});
