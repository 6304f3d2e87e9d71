import { codeOf, Failure } from '../support/failure.js';

export function warn(message: string): void {
  process.stderr.write(`${message}\n`);
}

/** Runs a subcommand. A Failure ends it with one line and exit code 1; anything else is a bug, and keeps its stack. */
export async function exitOnFailure(subcommand: () => Promise<unknown>): Promise<void> {
  process.stdout.on('error', (error) => {
    // Whatever reads the output has closed it, as `| head` does, and that is no error.
    if (codeOf(error) === 'EPIPE') process.exit(0);
    throw error;
  });
  try {
    await subcommand();
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    warn(error.message.replace(/\s*\n\s*/g, ' '));
    process.exit(1);
  }
}
