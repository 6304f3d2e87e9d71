const ID = /^\d{1,20}$/;
const TIMESTAMP = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d:\d\d(?:\.\d{1,9})?) ?(Z|[+-]\d\d:?\d\d)$/;

export function isId(value: unknown): value is string {
  return typeof value === 'string' && ID.test(value);
}

/** A time as DiscordChatExporter writes it, in milliseconds. One without an offset is unknown, and so null. */
export function parseTimestamp(value: unknown): number | null {
  const match = typeof value === 'string' ? TIMESTAMP.exec(value) : null;
  const time = match ? Date.parse(`${match[1] ?? ''}T${match[2] ?? ''}${match[3] ?? ''}`) : NaN;
  return Number.isNaN(time) ? null : time;
}
