import type { Command, CommandGroup } from '../src/interaction/command.js';
import { dataDelete, dataExport } from './account/data.js';
import { preferences } from './account/preferences.js';
import { adminCancel } from './admin/cancel.js';
import { adminExport } from './admin/export.js';
import { adminImport } from './admin/import.js';
import { adminLink } from './admin/link.js';
import { adminMember } from './admin/member.js';
import { adminRecap } from './admin/recap.js';
import { adminSchedule } from './admin/schedule.js';
import { adminSeason } from './admin/season.js';
import { adminSettings } from './admin/settings.js';
import { adminSetup } from './admin/setup.js';
import { adminTrack } from './admin/track.js';
import { adminTyping } from './admin/typing.js';
import { adminVoid } from './admin/void.js';
import { adminWord } from './admin/word.js';
import { leaderboard } from './history/leaderboard.js';
import { record } from './history/record.js';
import { records } from './history/records.js';
import { season } from './history/season.js';
import { stats } from './history/stats.js';
import { streaks } from './history/streaks.js';
import { today } from './history/today.js';
import { versus } from './history/versus.js';
import { help } from './home/help.js';
import { play } from './home/play.js';
import { analyze } from './play/analyze.js';
import { archive } from './play/archive.js';
import { board } from './play/board.js';
import { challenge } from './play/challenge.js';
import { giveup } from './play/giveup.js';
import { guess } from './play/guess.js';
import { practice } from './play/practice.js';
import { race } from './play/race.js';
import { solo } from './play/solo.js';
import { start } from './play/start.js';

export const GROUPS: readonly CommandGroup[] = [
  { path: 'wordle' },
  { path: 'wordle data' },
  { path: 'wordle-admin', forManagers: true },
];

export const COMMANDS: readonly Command[] = [
  play,
  start,
  guess,
  board,
  giveup,
  solo,
  archive,
  practice,
  race,
  challenge,
  analyze,
  record,
  today,
  streaks,
  stats,
  leaderboard,
  season,
  records,
  versus,
  preferences,
  help,
  dataExport,
  dataDelete,
  adminSetup,
  adminSettings,
  adminRecap,
  adminSchedule,
  adminSeason,
  adminTrack,
  adminTyping,
  adminImport,
  adminExport,
  adminLink,
  adminMember,
  adminVoid,
  adminCancel,
  adminWord,
];
