// Imports point one way: each folder may use itself and those listed for it.
const LAYERS = {
  'src/game': [],
  'src/history': ['src/game'],
  'src/words': ['src/game'],
  'src/i18n': [],
  'src/threads': [],
  'src/solver': ['src/game', 'src/words', 'src/threads'],
  'src/storage': ['src/game', 'src/history', 'src/threads'],
  'src/service': ['src/game', 'src/history', 'src/words', 'src/storage'],
  'src/import': ['src/game', 'src/history', 'src/service'],
  'src/render': ['src/game', 'src/history', 'src/words', 'src/threads', 'src/service', 'src/import'],
  'src/interaction': ['src/game', 'src/history', 'src/service', 'src/import', 'src/render'],
  commands: ['src/game', 'src/history', 'src/service', 'src/import', 'src/render', 'src/interaction'],
  'src/jobs': ['src/service', 'src/render', 'src/interaction'],
  'src/discord': ['src/game', 'src/history', 'src/service', 'src/import', 'src/render', 'src/interaction'],
  'src/terminal': ['src/game', 'src/history', 'src/service', 'src/import', 'src/render', 'src/interaction'],
  'src/monitoring': [],
};

/** Any folder may name these folders' types, since results are made of them. Storage is not among them. */
const SHARED_TYPES = ['src/game', 'src/history', 'src/i18n', 'src/solver', 'src/service'];

const within = (folders) => `^(${folders.join('|')})/`;
const FOLDERS = within([...Object.keys(LAYERS), 'src/cli']);

export default {
  forbidden: [
    {
      name: 'no-cycles',
      severity: 'error',
      from: {},
      to: { circular: true },
    },
    {
      name: 'game-is-pure',
      severity: 'error',
      from: { path: '^src/game/' },
      to: { pathNot: '^src/game/|^src/support/(outcome|group-by)|temporal-polyfill' },
    },
    {
      name: 'only-views-leave-the-service',
      severity: 'error',
      from: { path: FOLDERS, pathNot: '^src/(game|service|storage)/' },
      to: { path: '^src/game/game\\.ts' },
    },
    {
      name: 'results-have-one-writer',
      severity: 'error',
      from: { pathNot: '^src/service/ledger/' },
      to: { path: '^src/storage/queries/ledger\\.ts' },
    },
    ...Object.entries(LAYERS).flatMap(([folder, allowed]) => [
      {
        name: `${folder}-imports`,
        severity: 'error',
        from: { path: within([folder]) },
        to: { path: FOLDERS, pathNot: within([folder, ...allowed]), dependencyTypesNot: ['type-only'] },
      },
      {
        name: `${folder}-types`,
        severity: 'error',
        from: { path: within([folder]) },
        to: { path: FOLDERS, pathNot: within([folder, ...allowed, ...SHARED_TYPES]) },
      },
    ]),
    {
      name: 'discord-js-stays-in-discord',
      severity: 'error',
      from: { pathNot: '^src/discord/' },
      to: { path: 'node_modules/(discord\\.js|@discordjs|discord-api-types)/' },
    },
    {
      name: 'sql-stays-in-storage',
      severity: 'error',
      from: { pathNot: '^src/storage/' },
      to: { path: 'node_modules/(kysely|pg|better-sqlite3)/' },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};
