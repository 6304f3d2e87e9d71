// What `npm run dev` runs, under tsx.
import { exitOnFailure } from '../src/cli/exit.js';
import { start } from '../src/cli/run.js';
import { writeMessageTypes } from './catalogues.js';

writeMessageTypes();
await exitOnFailure(start);
