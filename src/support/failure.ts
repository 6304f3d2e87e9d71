/** A fault in the settings, files or arguments that the operator can mend. It is shown as one line, with no stack. */
export class Failure extends Error {
  override name = 'Failure';
}

export function messageOf(error: unknown): string {
  // Node reports a refused connection to a name with several addresses as one error with an empty message.
  if (error instanceof AggregateError && !error.message) return messageOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}

/** The `code` that Node, the database drivers and Discord put on their errors. */
export function codeOf(error: unknown): string | number | undefined {
  if (!(error instanceof Error && 'code' in error)) return undefined;
  return typeof error.code === 'string' || typeof error.code === 'number' ? error.code : undefined;
}
