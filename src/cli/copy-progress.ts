import type { CopyProgress } from '../storage/maintenance/copy.js';

/** A running count on a terminal; elsewhere, a line for each finished table. */
export const showProgress: CopyProgress = (step, table, rows, total) => {
  const line = `${table}: ${step} ${rows} of ${total}`;
  if (process.stderr.isTTY) process.stderr.write(`\r${line}${rows === total ? '\n' : ''}`);
  else if (rows === total) process.stderr.write(`${line}\n`);
};
