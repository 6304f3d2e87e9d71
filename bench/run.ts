// npm run bench [-- PART...]
import { loadConfig } from '../src/config.js';
import { benchBoards } from './boards.js';
import { benchBusyCoach } from './busy-coach.js';
import { benchSchedules, benchSeason, benchTournament } from './events.js';
import { benchImport } from './import.js';
import { benchKills } from './kills.js';
import { benchLanguages } from './languages.js';
import { benchLoad, benchShard, benchSoak } from './load.js';
import { benchPictures } from './pictures.js';
import { benchRaces } from './races.js';
import { benchRecords } from './records.js';
import { benchBurst, benchLargestBurst, benchOverload, benchSustained } from './bursts.js';
import { benchScale } from './scale.js';
import { benchBestOpener, benchSolver } from './solver.js';

const PARTS: Record<string, () => Promise<void>> = {
  burst: benchBurst,
  'largest-burst': () => benchLargestBurst(200),
  'largest-burst-instant': () => benchLargestBurst(0),
  sustained: benchSustained,
  overload: benchOverload,
  load: () => benchLoad(200),
  'load-instant': () => benchLoad(0),
  kills: benchKills,
  soak: benchSoak,
  shard: benchShard,
  scale: benchScale,
  records: benchRecords,
  import: benchImport,
  races: benchRaces,
  tournament: benchTournament,
  season: benchSeason,
  schedules: benchSchedules,
  boards: benchBoards,
  languages: benchLanguages,
  pictures: benchPictures,
  'busy-coach': benchBusyCoach,
  'best-opener': () => benchBestOpener(loadConfig(console.warn).wordFiles),
  solver: () => benchSolver(loadConfig(console.warn).wordFiles),
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !(name in PARTS));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from ${Object.keys(PARTS).join(', ')}.`);
  process.exit(1);
}
for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) await PARTS[name]?.();
