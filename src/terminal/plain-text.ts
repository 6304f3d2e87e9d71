/** The terminal has no accounts, so a member's or channel's ID is its name, in a form that Markdown leaves alone. */
export function idOf(name: string): string {
  return Buffer.from(name).toString('hex');
}

/** Reverses `idOf`. A real Discord ID, from an imported file, decodes to no name and so is shown as it is. */
export function nameOf(id: string): string {
  const name = Buffer.from(id, 'hex').toString();
  return idOf(name) === id && !/\p{Cc}/u.test(name) ? name : id;
}

function fromNow(milliseconds: number, locale: string): string {
  const relative = new Intl.RelativeTimeFormat(locale);
  const seconds = Math.round(milliseconds / 1000);
  if (Math.abs(seconds) < 90) return relative.format(seconds, 'second');
  if (Math.abs(seconds) < 90 * 60) return relative.format(Math.round(seconds / 60), 'minute');
  return relative.format(Math.round(seconds / 3600), 'hour');
}

const MARKUP =
  /```\n([^`]*)\n```|`([^`]*)`( (?=`))?|<([@#])&?([\da-f]+)>|<t:(\d+):([Rt])>|\*\*|\*(\p{L}+)\*|^(?:-#|#+) /gmu;

/** A message as Discord would show it. One pass, so that nothing in a code span or a name is read as markup. */
export function toPlainText(markdown: string, now: number, locale: string): string {
  return markdown.replace(MARKUP, (_match: string, ...groups: (string | undefined)[]) => {
    const [block, span, gap, sigil, id, seconds, form, emphasized] = groups;
    if (span !== undefined) return gap ? `${span}  ` : span;
    if (sigil && id) return `${sigil}${nameOf(id)}`;
    if (form === 't') return new Date(Number(seconds) * 1000).toLocaleTimeString(locale, { timeStyle: 'short' });
    return seconds ? fromNow(Number(seconds) * 1000 - now, locale) : (block ?? emphasized ?? '');
  });
}
