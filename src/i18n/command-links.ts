/** A command in a code span, and any options after it: `/wordle start mode:practice`. */
const COMMAND = /`\/([\w-]+)((?: [a-z-]+(?=[ `]))+) ?([^`]*)`/g;

/**
 * Makes the commands in a text clickable. `ids` are those of the top-level commands, which Discord gives out when it
 * registers them. Only the catalogue's own text may come here, since a member's has to stay text.
 */
export function linkCommands(text: string, ids: ReadonlyMap<string, string>): string {
  if (!text.includes('`/')) return text;
  return text.replace(COMMAND, (span, name: string, path: string, options: string) => {
    const id = ids.get(name);
    return id === undefined ? span : `</${name}${path}:${id}>${options && ` \`${options}\``}`;
  });
}
