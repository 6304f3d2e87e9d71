import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readCuratedWords, readSupplement } from '../../scripts/words/curated.js';
import { isCircular } from '../../scripts/words/definitions.js';
import { shortenGloss } from '../../scripts/words/gloss.js';

const ROOT: URL = new URL('../../', import.meta.url);

function readText(path: string): string {
  return readFileSync(new URL(path, ROOT), 'utf8');
}

function readLines(path: string): string[] {
  return readText(path).replace(/\n$/, '').split('\n');
}

function missingFrom(list: readonly string[], words: readonly string[]): string[] {
  const known: Set<string> = new Set(list);
  return words.filter((word: string): boolean => !known.has(word));
}

function failing(pattern: RegExp, lines: readonly string[]): string[] {
  return lines.filter((line: string): boolean => !pattern.test(line));
}

function matching(pattern: RegExp, lines: readonly string[]): string[] {
  return lines.filter((line: string): boolean => pattern.test(line));
}

const answers: string[] = readLines('words.txt');
const dictionary: string[] = readLines('data/en/dictionary.txt');
const blocked: string[] = readLines('data/en/blocked.txt');
const familiar: string[] = readLines('data/en/familiar.txt');
const definitions: string[] = readLines('data/en/definitions.tsv');
const slurs: string[] = failing(/^(?:#|$)/, readLines('data/en/slurs.txt'));
const slurPattern: RegExp = new RegExp(`^(?:${slurs.join('|').replaceAll('*', '.*')})$`);

describe.each(['words.txt', 'data/en/dictionary.txt', 'data/en/blocked.txt', 'data/en/familiar.txt'])(
  '%s',
  (path: string): void => {
    it('holds one lowercase word of 4 to 8 letters a line', (): void => {
      expect(failing(/^[a-z]{4,8}$/, readLines(path))).toEqual([]);
      expect(readText(path).endsWith('\n')).toBe(true);
    });

    it('is sorted and has no repeats', (): void => {
      const words: string[] = readLines(path);
      expect(words.filter((word: string, index: number): boolean => word <= (words[index - 1] ?? ''))).toEqual([]);
    });
  },
);

describe('answers', (): void => {
  it.each([
    [4, 1000],
    [5, 2000],
    [6, 2000],
    [7, 2000],
    [8, 2000],
  ])('of %i letters number at least %i', (length: number, minimum: number): void => {
    expect(answers.filter((word: string): boolean => word.length === length).length).toBeGreaterThanOrEqual(minimum);
  });

  it('include everyday words', (): void => {
    expect(missingFrom(answers, ['pearl', 'edict', 'enact', 'nippy', 'nutty', 'depth', 'towel'])).toEqual([]);
  });

  it('include words that only look inflected or offensive', (): void => {
    expect(missingFrom(answers, ['greed', 'chaos', 'butter', 'pudding', 'grape', 'spice'])).toEqual([]);
  });

  it.each(['cats', 'boxes', 'tries', 'baked', 'tried', 'stopped', 'paris', 'maria'])(
    'leave out %s',
    (word: string): void => {
      expect(answers).not.toContain(word);
    },
  );

  it('leave out irregular inflections and rare words, which stay valid guesses', (): void => {
    const words: string[] = ['froze', 'stunk', 'began', 'geese', 'seeping', 'scrip'];
    expect(missingFrom(answers, words)).toEqual(words);
    expect(missingFrom(dictionary, words)).toEqual([]);
    expect(matching(/\t.*\b(?:past (?:tense|form|participle)|plural) of\b/, definitions)).toEqual([]);
  });

  it('leave out words that mock or embarrass, which stay valid guesses', (): void => {
    const words: string[] = ['fatty', 'tubby', 'urine', 'obese', 'yokel', 'vomit', 'puke', 'chubby', 'urinary'];
    expect(missingFrom(answers, words)).toEqual(words);
    expect(missingFrom(dictionary, words)).toEqual([]);
    expect(missingFrom(blocked, words)).toEqual(words);
  });

  it('are all valid guesses', (): void => {
    expect(missingFrom(dictionary, answers)).toEqual([]);
  });

  it('are never blocked', (): void => {
    expect(missingFrom(answers, blocked)).toEqual(blocked);
  });

  it('never match a slur', (): void => {
    expect(matching(slurPattern, answers)).toEqual([]);
  });
});

describe('definitions', (): void => {
  it('cover exactly the answers, in order', (): void => {
    expect(definitions.map((line: string): string => line.replace(/\t.*/, ''))).toEqual(answers);
  });

  it('are one trimmed line of at most 160 characters', (): void => {
    expect(failing(/^[a-z]+\t(?! )[ -~]{2,160}(?<![ ,:;])$/, definitions)).toEqual([]);
  });

  it('hold nothing that Discord would format', (): void => {
    expect(matching(/[*_~`|<>#@[\]\\]/, definitions)).toEqual([]);
  });

  it('close every bracket', (): void => {
    expect(failing(/^[^()]*(?:\([^()]*\)[^()]*)*$/, definitions)).toEqual([]);
  });

  it('use no slur', (): void => {
    expect(
      matching(
        slurPattern,
        definitions
          .join(' ')
          .toLowerCase()
          .split(/[^a-z]+/),
      ),
    ).toEqual([]);
  });

  it('give the everyday sense', (): void => {
    expect(definitions).toContain('edict\ta formal or authoritative proclamation');
    expect(definitions).toContain('tram\ta passenger vehicle that runs on rails in city streets');
    expect(definitions).toContain('untapped\tavailable but not yet used');
    expect(definitions).toContain('bunny\ta rabbit');
    expect(definitions).toContain('score\tthe number of points in a game');
    expect(definitions).toContain('takeoff\tthe moment an aircraft leaves the ground');
  });

  it('never lean on the word that they define', (): void => {
    expect(isCircular('latch', 'fasten with a latch')).toBe(true);
    expect(isCircular('amend', 'make amendments to')).toBe(true);
    expect(isCircular('pear', 'a fruit that appears in autumn')).toBe(false);
    expect(
      definitions.filter((line: string): boolean => isCircular(...(line.split('\t') as [string, string]))),
    ).toEqual([]);
  });

  it('keep a long gloss whole, or drop it', (): void => {
    const gloss: string =
      'Italian open pie made of thin bread dough spread with a spiced mixture of e.g. tomato sauce and cheese';
    expect(shortenGloss(`${gloss}; "an example"`)).toBe(gloss);
    expect(shortenGloss(`${gloss}, which is ${gloss}`)).toBeUndefined();
  });

  it('do not stop in the middle of a phrase', (): void => {
    expect(matching(/ (?:a|an|the|and|or|but|having|whose|consisting|containing)$/, definitions)).toEqual([]);
  });
});

describe('the supplement', (): void => {
  const supplement: string[] = readSupplement();

  it('holds at least 450 words, not counting inflections', (): void => {
    expect(readCuratedWords('supplement.txt').size).toBeGreaterThanOrEqual(450);
  });

  it('makes modern words valid guesses', (): void => {
    expect(missingFrom(dictionary, ['mochi', 'janky', 'elven', 'unmute', 'unmuted', ...supplement])).toEqual([]);
  });

  it('adds no answer and no slur', (): void => {
    expect(missingFrom(answers, supplement)).toEqual(supplement);
    expect(matching(slurPattern, supplement)).toEqual([]);
  });

  it('has its coarse words blocked', (): void => {
    expect(missingFrom(blocked, ['thicc', 'thots', 'camgirl', 'shitshow'])).toEqual([]);
  });
});

describe('familiar words', (): void => {
  it('are valid guesses and never blocked', (): void => {
    expect(missingFrom(dictionary, familiar)).toEqual([]);
    expect(missingFrom(familiar, blocked)).toEqual(blocked);
  });

  it('include the answers and everyday inflections', (): void => {
    expect(missingFrom(familiar, [...answers, 'cats', 'boxes', 'baked', 'tries', 'newer', 'stopped'])).toEqual([]);
  });

  it('leave out obscure words and odd inflections', (): void => {
    const words: string[] = ['crwth', 'lapje', 'soare', 'balds', 'sames', 'coyer', 'dhoti'];
    expect(missingFrom(familiar, words)).toEqual(words);
  });

  it('of five letters number 3,500 to 5,000', (): void => {
    const count: number = matching(/^.{5}$/, familiar).length;
    expect(count).toBeGreaterThanOrEqual(3500);
    expect(count).toBeLessThanOrEqual(5000);
  });
});

describe('blocked words', (): void => {
  it('are all in the dictionary', (): void => {
    expect(missingFrom(dictionary, blocked)).toEqual([]);
  });

  it('include every dictionary word that matches a slur', (): void => {
    expect(missingFrom(blocked, matching(slurPattern, dictionary))).toEqual([]);
  });

  it('leave out mild insults, which are neither answers nor familiar', (): void => {
    const words: string[] = ['idiot', 'moron', 'morons', 'fart'];
    expect(missingFrom([...blocked, ...familiar], words)).toEqual(words);
  });

  it('include abuse and sexual words, with their inflections', (): void => {
    expect(missingFrom(blocked, ['rape', 'raped', 'molest', 'molested', 'whore', 'whores', 'lynch'])).toEqual([]);
  });
});

describe('slurs', (): void => {
  it('are whole words or stems between asterisks', (): void => {
    expect(failing(/^(?:[a-z]+|\*[a-z]+\*)$/, slurs)).toEqual([]);
  });

  it('spare innocent words and ordinary swearing', (): void => {
    expect(matching(slurPattern, ['raccoon', 'spicy', 'japan', 'niggle', 'retardant', 'cracker', 'shit'])).toEqual([]);
  });
});

describe('data/README.md', (): void => {
  it('links every licence', (): void => {
    const linked: string[] = readText('data/README.md').match(/(?<=\(licenses\/)[^)]+/g) ?? [];
    expect(linked.sort()).toEqual(readdirSync(new URL('data/licenses/', ROOT)).sort());
  });
});
