const MAX_LENGTH: number = 160;
/** A gloss longer than this reads better without its bracketed asides. */
const MAX_LENGTH_WITH_ASIDES: number = 100;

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

/** Turns a WordNet gloss into one line of plain text, or nothing if it is too long: a cut one loses its meaning. */
export function shortenGloss(gloss: string): string | undefined {
  const text: string = plainText(gloss);
  const short: string = text.length <= MAX_LENGTH_WITH_ASIDES ? text : plainText(text.replace(/\([^()]*\)/g, ''));
  return short !== '' && short.length <= MAX_LENGTH ? short : undefined;
}
