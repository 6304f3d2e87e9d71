import { expectTypeOf, test } from 'vitest';
import type { Translator } from '../../src/i18n/translator.js';

declare const t: Translator;

test('a message takes exactly the parameters that the catalogue gives it', () => {
  expectTypeOf(t('board-guesses-left', { guesses: 3 })).toBeString();
  // @ts-expect-error It has no parameters at all.
  t('board-guesses-left');
  // @ts-expect-error `best` is missing.
  t('server-streak', { current: 1 });
  // @ts-expect-error The name is misspelt.
  t('board-guesses-left', { guess: 3 });
  // @ts-expect-error A plural is picked by a number.
  t('board-guesses-left', { guesses: '3' });
  // @ts-expect-error The catalogue has no wording for this style.
  t('style-name', { style: 'neon' });
  // @ts-expect-error There is no such message.
  t('no-such-message');
});
