/** The one everyday word that holds a slur's stem. */
export const INNOCENT_WORD = /^snigger(s|ed|ing)?$/;

/** Names and sayings in which a slur's spelling is another word. */
const INNOCENT_PHRASES = new RegExp(
  [
    'maine coons?',
    'coon hounds?',
    'homo (?:sapiens|erectus|habilis|neanderthalensis|naledi|floresiensis|ludens|economicus)',
    'ecce homo',
    'spick? (?:and|&|n) span',
    "chinks? (?:in (?:the|\\p{L}+(?:['’]s)?) (?:armou?r|wall|curtains?|door)|of light)",
    "(?:van|offa['’]?s) dyke",
    '(?:flame|fire) retard(?:ed|s)?',
    'spastic (?:colon|paralysis)',
  ]
    .map((phrase) => String.raw`(?<!\p{L})${phrase.replaceAll(' ', '[\\s-]+')}(?!\p{L})`)
    .join('|'),
  'giu',
);

export function withoutInnocentPhrases(text: string): string {
  return text.replace(INNOCENT_PHRASES, ' ');
}
