import type { Command, CommandGroup } from '../src/chat/command.js';
import { adminRecap } from './admin-recap.js';
import { adminSettings } from './admin-settings.js';
import { analyze } from './analyze.js';
import { board } from './board.js';
import { challenge } from './challenge.js';
import { dataDelete } from './data-delete.js';
import { dataExport } from './data-export.js';
import { giveup } from './giveup.js';
import { guess } from './guess.js';
import { help } from './help.js';
import { leaderboard } from './leaderboard.js';
import { preferences } from './preferences.js';
import { solo } from './solo.js';
import { start } from './start.js';
import { stats } from './stats.js';
import { streaks } from './streaks.js';

export const GROUPS: readonly CommandGroup[] = [
  { path: 'wordle', description: 'Play Wordle' },
  { path: 'wordle data', description: 'Your own data' },
  { path: 'wordle-admin', description: 'Run Wordle in this server', forManagers: true },
];

export const COMMANDS: readonly Command[] = [
  start,
  guess,
  board,
  giveup,
  solo,
  challenge,
  analyze,
  streaks,
  stats,
  leaderboard,
  preferences,
  help,
  dataExport,
  dataDelete,
  adminSettings,
  adminRecap,
];
