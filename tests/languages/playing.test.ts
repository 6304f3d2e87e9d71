import { describe, expect, test } from 'vitest';
import { ENGLISH, openCommunity, WON } from '../support/community.js';
import { DIALECTS } from '../support/databases.js';
import { runProgram } from '../support/program.js';
import { scratchFile } from '../support/scratch.js';
import { SLUR } from '../support/slur.js';

const [SPANISH, GERMAN] = ['es', 'de'].map((language) => ENGLISH.in(language));
const SPANISH_HOST = { language: 'es', words: ['árbol'], dictionary: ['gatos'] };

describe.for(DIALECTS)('on %s', (dialect) => {
  test('public messages follow the server, private ones the member, and a running game keeps its language', async () => {
    const { ada, boss, member, posts, tickAt } = await openCommunity(dialect);
    const eva = member('eva', { locale: 'de' });
    await boss.admin('recap');
    expect((await eva.start()).text).toContain('6 guesses');
    expect((await boss.admin('settings', { language: 'es' })).text).toContain('Language: Spanish');
    expect((await eva.guess('no')).text).toBe(GERMAN('refusal-wrong-length', { length: 5 }));
    expect((await ada.guess('edict')).text).toMatch(new RegExp(`inglés[^]*${SPANISH('ending-won')}`));

    await ada.start({ mode: 'practice', dictionary: true });
    expect((await ada.guess('thigh')).text).toBe('That word is not in the dictionary.');
    expect((await ada.guess('ARBOL')).text).toContain('árbol');
    await tickAt('2027-01-11T09:00:00Z');
    expect(posts[0].text).toContain(SPANISH('recap-title'));
  });

  test('each language has its own solo word: the first counts, and the recap shows them all', async () => {
    const { ada, ben, boss, posts, tickAt } = await openCommunity(dialect, SPANISH_HOST);
    await boss.admin('settings', { language: 'en' });
    await boss.admin('recap');
    await ada.slash('preferences', { language: 'es' });
    expect((await ada.solo('arbol')).text).toMatch(/Spanish[^]*á r b o l[^]*streak is at 1/);

    for (const letter of 'abcdef') await ben.solo(letter.repeat(5));
    expect((await ben.solo(undefined, { language: 'es' })).text).toContain('Just for fun');
    await ben.solo('gatos');
    expect((await ben.solo('arbol')).text).toMatch(new RegExp(`${WON}[^]*Just for fun`));
    expect((await ben.streaks()).own).toEqual([0, 0]);
    expect((await ada.slash('versus', { member: 'ben' })).text).toContain('not played the same puzzle');

    await tickAt('2027-01-11T09:00:00Z');
    expect(posts[0].text).toContain('1/6 <@ada>\nX/6 <@ben>\n');
    expect(posts[0].text).toMatch(
      /English · The solo word was \|\|\w{5}\|\|.\nSpanish · The solo word was \|\|árbol\|\|/,
    );
  });
});

test("a solo guess goes to the member's usual language, or else to the game that they have going", async () => {
  const { ada, setTime } = await openCommunity('sqlite');
  expect((await ada.solo(undefined, { language: 'ru' })).text).toContain('`/wordle solo language:ru word:`');
  expect((await ada.solo('stain')).text).toContain("This game's language is Russian");
  await ada.solo('stain', { language: 'en' });
  await ada.solo('per', { language: 'es' });
  expect((await ada.solo('edict')).text).toContain(WON);
  setTime('2027-01-11T00:20:00Z');
  expect((await ada.solo()).text).toMatch(/^\*\*Solo Wordle\*\* · 11 Jan\n/);
  await ada.slash('preferences', { language: 'tr' });
  expect((await ada.solo('ağaçç')).text).toContain('Turkish');
  expect((await ada.solo(undefined, { language: 'en' })).text).toContain('Just for fun');
});

test('the recap holds back only the words that a member in another zone has yet to finish', async () => {
  const { ada, ben, boss, posts, tickAt } = await openCommunity('sqlite', SPANISH_HOST);
  await boss.admin('settings', { language: 'en' });
  await boss.admin('recap', { hour: 2 });
  await ada.slash('preferences', { timezone: 'America/Los_Angeles' });
  for (const letter of 'abcdef') await ada.solo(letter.repeat(5));
  await ada.solo('arbol', { language: 'es' });
  await ben.solo('aaaaa', { language: 'it' });
  await tickAt('2027-01-11T02:00:00Z');
  expect(posts[0].text).toMatch(/árbol[^]*Italian · The solo word is still being played/);
});

test("a right-to-left row's marks run the same way as its letters", async () => {
  const { ada } = await openCommunity('sqlite', { language: 'he', words: ['שלום'] });
  await ada.start();
  expect((await ada.guess('מלון')).text).toContain('\u2067`מלון` `[מ] ל ו _`\u2069 <@ada>');
});

test('a German board says which letters take two tiles, and so does the refusal of a guess that they make too long', async () => {
  const { ada } = await openCommunity('sqlite', { language: 'de', words: ['floß'] });
  const board = await ada.start();
  expect(board.text).toMatch(/ä\s=\sae, ö\s=\soe, ü\s=\sue, ß\s=\sss/);
  expect((await ada.press(board, GERMAN('button-guess'))).form.text).toMatch(/ä\s=\sae/);
  expect((await ada.guess('Bäume')).text).toMatch(/5 letters long\.\nThis letter takes two tiles: ä\s=\sae\.$/);
  expect((await ada.guess('Öl')).text).toMatch(/5 letters long\.$/);
  expect((await ada.slash('analyze', { words: 'bäume floß' })).text).toMatch(/ä\s=\sae/);
  expect((await ada.guess('floss')).text).toContain(GERMAN('ending-spelling', { word: 'Floß' }));
});

test('a letter of two tiles is drawn as those, and the real spelling comes at the end', async () => {
  const { ada } = await openCommunity('sqlite', { language: 'de', words: ['käse'] });
  await ada.start();
  expect((await ada.guess('Käse')).text).toContain(
    `\`k a e s e\` <@ada>\n${GERMAN('ending-won')}\n${GERMAN('ending-spelling', { word: 'Käse' })}\n> Käse: `,
  );
  expect((await ada.slash('analyze')).text).toContain('`KÄSE`');
});

test('other lengths are English only, but a challenge takes any', async () => {
  const { ada, ben, boss } = await openCommunity('sqlite');
  await boss.admin('settings', { language: 'fr', dictionary: true });
  for (const path of ['start', 'practice', 'race'])
    expect((await ada.slash(path, { length: 6 })).text).toContain('English only');
  await ada.submit(await ada.slash('challenge'), { word: 'Château', clue: 'en retard' });
  expect((await ben.guess('chateau')).text).toContain('c h â t e a u');
  expect((await ben.slash('analyze')).text).toContain('no words of that length');
});

test("another language's game takes its own words, and is no way to post the server's slurs", async () => {
  const { ada } = await openCommunity('sqlite');
  await ada.start({ language: 'nl' });
  expect((await ada.guess(SLUR)).text).toContain("won't repeat");
  expect((await ada.guess('troon')).visibility).toBe('public');
});

test('the adversary, a race and Play again keep their language', async () => {
  const { ada } = await openCommunity('sqlite');
  await ada.start({ mode: 'adversarial', language: 'ru' });
  await ada.guess('слово');
  const over = await ada.slash('giveup');
  expect(over.text).toMatch(/The word was [а-яё]{5}\./);
  expect((await ada.press(over, 'Play again')).text).toContain('Russian');
  const card = await ada.slash('race', { language: 'pl' });
  expect((await ada.press(await ada.press(card, 'End race'), 'Rematch')).text).toContain('Polish');
});

describe('on the command line', () => {
  test('play, analyze and solve take a language', async () => {
    const played = await runProgram(['play', '--language', 'tr', '--word', 'İnsan'], { input: 'İNSAN\n' });
    expect(played.stdout).toMatch(/5-letter Turkish word[^]*i n s a n[^]*Congrats/);
    const analysed = await runProgram([
      'analyze',
      '--language',
      'es-MX',
      '--answer',
      'árbol',
      '--json',
      'gatos',
      'arbol',
    ]);
    expect(JSON.parse(analysed.stdout).turns[1]).toMatchObject({ guess: 'árbol', after: 1 });
    const env = { WORDS_LANGUAGE: 'de', WORDS_FILE: scratchFile('käse\nlöwe') };
    expect((await runProgram(['solve', '--opener', 'Käse'], { env })).stdout).toContain('Total:   3');
  });

  test("a host's list replaces only its own language's", async () => {
    const env = { WORDS_FILE: scratchFile('edict') };
    expect((await runProgram(['play', '--language', 'es'], { env, input: 'edict\n' })).stdout).not.toContain(
      'Congrats',
    );
  });

  test.for([
    [['play', '--language', 'fi'], {}, 'Set WORDS_LANGUAGE=fi and WORDS_FILE to a list of your own, or give --word'],
    [['play', '--language', 'es', '--length', '6'], {}, 'English only'],
    [['play', '--language', 'Español'], {}, '--language must be a language tag'],
    [['chat'], { WORDS_LANGUAGE: 'fi' }, 'no bundled words in the language fi'],
  ])('%j with %j names what is wrong', async ([args, env, cause]) => {
    expect(await runProgram(args, { env })).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
  });

  test('a Spanish list that is taken for English is warned of, and :locale changes private replies', async () => {
    const env = { WORDS_FILE: new URL('../../data/es/answers.txt', import.meta.url).pathname };
    const { stdout, stderr } = await runProgram(['chat'], { env, input: ':locale de\n/wordle board' });
    expect(stderr).toContain('Set WORDS_LANGUAGE');
    expect(stdout).toContain(GERMAN('terminal-private'));
  });
});
