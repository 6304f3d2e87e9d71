import { describe, expect, test } from 'vitest';
import { notate } from '../../src/game/feedback.js';
import * as library from '../../src/index.js';
import { PROJECT, runProgram } from '../support/program.js';
import examples from './examples.json' with { type: 'json' };

const { HiddenWord, isValidGuess, processGuess, scoreGuess } = library;

function written(run) {
  let text = '';
  return [run((part) => (text += part)), text];
}

describe('the worked examples', () => {
  test.for(examples.standard)('$guess against $word is $feedback', ({ guess, word, feedback }) => {
    expect(written((write) => processGuess(guess, word, write))).toEqual([guess === word, `  ${feedback} \n`]);
  });

  test.for(examples.simple)('simple: $guess against $word is $feedback', ({ guess, word, feedback }) => {
    expect(notate(guess, scoreGuess(guess, word, 'simple'), 'brackets')).toBe(feedback);
  });

  test.for(examples.hiddenWord)('HiddenWord: $guess against $word is $feedback', ({ guess, word, feedback }) => {
    expect(new HiddenWord(word).getHint(guess)).toBe(feedback);
  });

  test.for(examples.helpers)('$name of $args is $result', ({ name, args, result }) => {
    expect(library[name](...args)).toBe(result);
  });
});

test.for([
  ['abcde', true, ''],
  [' Crane ', true, ''],
  ['cafe\u0301s', true, ''],
  ['жжжжж', true, ''],
  ['hi!', false, 'Your guess must be 5 letters long.\n'],
  ['', false, 'Your guess must be 5 letters long.\n'],
  ['what?', false, 'Your guess must only contain letters of the alphabet.\n'],
  ['ab de', false, 'Your guess must only contain letters of the alphabet.\n'],
  ['abcd😀', false, 'Your guess must only contain letters of the alphabet.\n'],
  [`abcde${'\u0353'.repeat(50)}`, false, 'Your guess must only contain letters of the alphabet.\n'],
])('isValidGuess(%j) is %s', ([guess, valid, message]) => {
  expect(written((write) => isValidGuess(guess, write))).toEqual([valid, message]);
});

test('a hint keeps one sign for each letter, in any alphabet', () => {
  expect(new HiddenWord('straße').getHint('STRAẞE')).toBe('STRAßE');
  expect(new HiddenWord('οδός').getHint('ΣΔΌΣ')).toBe('+ΔΌΣ');
});

test('mismatched lengths and unknown rules throw', () => {
  expect(() => new HiddenWord('HARPS').getHint('HARPSS')).toThrow('The guess has 6 letters');
  expect(() => scoreGuess('go', 'edict')).toThrow('The guess has 2 letters, but the word has 5.');
  expect(() => scoreGuess('stain', 'edict', 'hard')).toThrow('not "hard"');
});

test('the built package exports just this, and importing it starts nothing', async () => {
  const script = "console.log(Object.keys(await import('wordle-bot')).join())";
  const command = [process.execPath, '--input-type=module', '-e', script];
  expect(await runProgram([], { command, cwd: PROJECT })).toEqual({
    status: 0,
    stdout: 'HiddenWord,includes,isAlpha,isValidGuess,numInSamePosn,numOccur,processGuess,scoreGuess\n',
    stderr: '',
  });
});
