const MAX_LENGTH: number = 100;
/** A cut that leaves less than this tends to leave only "a person" or "any of various". */
const MIN_LENGTH: number = 24;

/** Places where a gloss can end and still read as a phrase, the cleanest first. */
const CLAUSE_BREAKS: readonly RegExp[] = [
  /:|,? (?:especially|usually|typically|often|such as|as in|as by|as for|including|but|so that|so as|in order|rather than)\b/g,
  /,? (?:that|which|who|whose|where|when|while|because|having|used|(?:in|by|on|to|for|from|with|of|through|at) which)\b/g,
  /,? (?:with|without|consisting|containing|characterized|resulting|caused|made|formed|found|native|involving)\b/g,
  /,? (?:and|or|for|by|in|to|from|on|at|as)\b/g,
];

const DANGLING: RegExp =
  /\b(?:a|an|the|and|or|but|of|in|on|to|for|from|by|with|at|as|so|such|that|which|who|is|are|be|not|used|usually|often|especially|typically|\w+ly|through|\w+ed)$/;

function plainText(gloss: string): string {
  const [definition = '']: string[] = gloss.replace(/\([^()]*\)/g, dropAside).split(/;|[:,]? ?"/);
  return definition
    .replace(/`([^']*)'/g, "'$1'")
    .replace(/ ?-- ?/g, ', ')
    .replace(/[`*_~|<>#[\]\\]/g, '')
    .replace(/\s+/g, ' ')
    .replace(/ ,/g, ',')
    .replace(/^[ ,]+|[ ,:]+$/g, '');
}

/** A bracket that holds a semicolon or a quotation would be cut in half when the examples are split off. */
function dropAside(aside: string): string {
  return /[;"`]/.test(aside) ? '' : aside;
}

function cutAtClause(text: string): string | undefined {
  for (const clauseBreak of CLAUSE_BREAKS) {
    const longest: string | undefined = [...text.matchAll(clauseBreak)]
      .map((match: RegExpExecArray): string => text.slice(0, match.index))
      .filter((head: string): boolean => head.length >= MIN_LENGTH && head.length <= MAX_LENGTH && !DANGLING.test(head))
      .at(-1);
    if (longest !== undefined) return longest;
  }
  return undefined;
}

/** Turns a WordNet gloss into one short line of plain text, or nothing if it has no good place to cut. */
export function shortenGloss(gloss: string): string | undefined {
  const text: string = plainText(gloss);
  if (text.length <= MAX_LENGTH) return text || undefined;
  const withoutAsides: string = plainText(text.replace(/\([^()]*\)/g, ''));
  return withoutAsides.length <= MAX_LENGTH ? withoutAsides : cutAtClause(withoutAsides);
}
