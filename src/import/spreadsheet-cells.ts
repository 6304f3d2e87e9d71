/** A longer cell cannot be a number, a date or a keyword, and would be slow to normalize. */
const LONGEST_CELL = 64;

/** A cell that is not a name, in lower case and with ordinary letters, digits and spaces. */
export function plainCell(cell: string): string {
  return cell.length > LONGEST_CELL ? '?' : cell.normalize('NFKC').toLowerCase();
}

// As Excel, LibreOffice and Google Sheets spell them in their main languages, and as people type them.
const TRUE =
  'true wahr vrai verdadero verdadeiro vero waar sant sann sand tosi prawda pravda igaz doğru истина 1 yes y';
const FALSE = 'false falsch faux falso onwaar falskt usann falsk epätosi fałsz nepravda hamis yanliş ложь 0 no n';
const BOOLEANS = new Map([
  ...TRUE.split(' ').map((word) => [word, true] as const),
  ...FALSE.split(' ').map((word) => [word, false] as const),
]);

export function parseBoolean(cell: string): boolean | null {
  return BOOLEANS.get(plainCell(cell)) ?? null;
}

const GROUPED = /^[1-9]\d{0,2}[,.'’ ]\d{3}$/;
const DECIMAL = /^\d+(?:[.,]\d+)?(?:e[+-]?\d+)?$/;

/** A number that ought to be whole, so that `1.069` can only be a thousand and sixty-nine. */
export function parseCount(cell: string): number | null {
  const text = plainCell(cell);
  if (GROUPED.test(text)) return Number(text.replace(/\D/g, ''));
  return DECIMAL.test(text) ? Number(text.replace(',', '.')) : null;
}

const WITH_EXPONENT = /^\d(?:[.,]\d+)?e\+?\d\d$/;
const PADDED_WITH_ZEROS = /^\d{15}0{2,5}$/;
const FORMATTED = /^\d{17,20}[.,]0+$|^\d{1,3}(?:[,.'’ ]\d{3}){5,6}(?:[.,]0+)?$/;

/** Whether a spreadsheet took an ID for a number, of which it keeps fifteen digits. */
export function looksRounded(cell: string): boolean {
  const text = plainCell(cell);
  return WITH_EXPONENT.test(text) || PADDED_WITH_ZEROS.test(text) || FORMATTED.test(text);
}

// A spreadsheet that expects semicolons starts a cell after each one, even inside our quotes. An apostrophe is escaped
// too, so that unescaping is exact.
const CELL_START = '(?<=^|;)';
const FORMULA = String.raw`(?=[\s"]*[=+\-@＝＋－＠]|')`;
const NEEDS_ESCAPE = new RegExp(`${CELL_START}${FORMULA}`, 'g');
const ESCAPE = new RegExp(`${CELL_START}'${FORMULA}`, 'g');

/** Puts an apostrophe before whatever a spreadsheet would run as a formula. */
export function escapeFormulas(text: string): string {
  return text.replace(NEEDS_ESCAPE, "'");
}

export function unescapeFormulas(cell: string): string {
  return cell.replace(ESCAPE, '');
}
