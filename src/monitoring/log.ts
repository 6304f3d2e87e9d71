import { destination, pino, stdTimeFunctions, type DestinationStream, type Logger } from 'pino';
import { codeOf, messageOf } from '../support/failure.js';

export type Log = Pick<Logger, 'debug' | 'info' | 'warn' | 'error'>;

/** Logs only a few fields, because Discord's errors carry a token, and PostgreSQL's can carry a row with a game's word. */
function describeError(error: unknown): object {
  const { name, stack } = error instanceof Error ? error : { name: typeof error, stack: undefined };
  return { name, code: codeOf(error), message: messageOf(error), stack };
}

/** A line for a person at a terminal. */
function humanize(json: string): string {
  const { msg, err } = JSON.parse(json) as { msg: string; err?: { message: string } };
  return `${msg}${err ? ` ${err.message}` : ''}\n`;
}

export function standardOutput(): DestinationStream {
  if (process.stdout.isTTY) return { write: (json) => void process.stdout.write(humanize(json)) };
  // A log that cannot be written, as on a full disk, is no reason to stop the games.
  return destination({ sync: true, maxLength: 1024 * 1024 }).on('error', () => undefined);
}

/** JSON lines, with `secrets` blanked wherever they appear. */
export function createLog(level: string, secrets: readonly string[], output: DestinationStream): Log {
  return pino(
    {
      level,
      base: undefined,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describeError },
      hooks: { streamWrite: (line) => secrets.reduce((text, secret) => text.replaceAll(secret, '[secret]'), line) },
    },
    output,
  );
}
