import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';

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
const dictionary: string[] = readLines('data/dictionary.txt');
const blocked: string[] = readLines('data/blocked.txt');
const definitions: string[] = readLines('data/definitions.tsv');
const slurs: string[] = failing(/^(?:#|$)/, readLines('data/slurs.txt'));
const slurPattern: RegExp = new RegExp(`^(?:${slurs.join('|').replaceAll('*', '.*')})$`);

describe.each(['words.txt', 'data/dictionary.txt', 'data/blocked.txt'])('%s', (path: string): void => {
  it('holds one lowercase word of 4 to 8 letters a line', (): void => {
    expect(failing(/^[a-z]{4,8}$/, readLines(path))).toEqual([]);
    expect(readText(path).endsWith('\n')).toBe(true);
  });

  it('is sorted and has no repeats', (): void => {
    const words: string[] = readLines(path);
    expect(words.filter((word: string, index: number): boolean => word <= (words[index - 1] ?? ''))).toEqual([]);
  });
});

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
    expect(missingFrom(answers, ['greed', 'chaos', 'began', 'butter', 'pudding', 'grape', 'spice'])).toEqual([]);
  });

  it.each(['cats', 'boxes', 'tries', 'baked', 'tried', 'stopped', 'paris', 'maria'])(
    'leave out %s',
    (word: string): void => {
      expect(answers).not.toContain(word);
    },
  );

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

  it('are one trimmed line of at most 100 characters', (): void => {
    expect(failing(/^[a-z]+\t(?! )[ -~]{2,100}(?<![ ,:;])$/, definitions)).toEqual([]);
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
    expect(definitions).toContain('bunny\ta rabbit');
  });
});

describe('blocked words', (): void => {
  it('are all in the dictionary', (): void => {
    expect(missingFrom(dictionary, blocked)).toEqual([]);
  });

  it('include every dictionary word that matches a slur', (): void => {
    expect(missingFrom(blocked, matching(slurPattern, dictionary))).toEqual([]);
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
