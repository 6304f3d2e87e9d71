/** The largest file, in bytes: over a million messages as DiscordChatExporter writes them. */
export const MAX_FILE_BYTES = 2 * 1024 ** 3;

/** The longest message or row, in characters. It bounds the memory that reading takes. */
export const MAX_RECORD_LENGTH = 1_000_000;

/** How many lines from the top a CSV file's header may be. */
export const MAX_HEADER_LINE = 20;

/** How many rows with dates like 03/04/2025 may wait for one that shows which number is the month. */
export const MAX_UNSETTLED_ROWS = 100_000;
