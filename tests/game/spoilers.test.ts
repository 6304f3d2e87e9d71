import fc from 'fast-check';
import { beforeEach, expect, test, vi } from 'vitest';
import { dayAt } from '../../src/game/calendar.js';
import { end } from '../../src/game/game.js';
import { KINDS, SOLO_BOARDS } from '../../src/game/kinds.js';
import { play } from '../../src/game/play.js';
import { unseal, viewOfRace } from '../../src/game/race.js';
import { BOARD_COUNTS, RULES_NAMES } from '../../src/game/rules.js';
import { EVERYONE, STYLES, viewOf } from '../../src/game/view.js';
import { loadTranslator } from '../../src/i18n/translator.js';
import { guessForm, renderBoard } from '../../src/render/board/board.js';
import { ending } from '../../src/render/board/ending.js';
import { renderShare } from '../../src/render/board/game-replies.js';
import * as painter from '../../src/render/pictures/painter.js';
import { renderRaceCard, renderRacers } from '../../src/render/race.js';
import { alphabet } from '../support/english.js';

// A picture becomes what it was asked to draw, which is quicker, and can be searched.
beforeEach(
  () => void vi.spyOn(painter, 'attach').mockImplementation(async (_, picture, altText) => ({ picture, altText })),
);

const t = loadTranslator('en');
const today = dayAt(Date.parse('2027-01-10T12:00:00Z'), 'UTC');
const surface = {
  canAttach: true,
  report: expect.unreachable,
  // An emoji becomes its letter, so that it can be searched too.
  tiles: () => ({ get: (name) => (/^w.[^_]/.test(name) ? String.fromCodePoint(parseInt(name.slice(2), 36)) : name) }),
  namesOf: async (players) => new Map(players.map((id) => [id, 'name'])),
};
const STATUSES = ['running', 'paused', 'won', 'lost', 'given-up', 'expired', 'replaced', 'cancelled'];

// The words are Greek and the catalogue is not, so every Greek letter that is shown comes from a word.
const greekIn = (text) => text.toLowerCase().match(/[\u0370-\u03FF]/g) ?? [];
const word = fc.string({ unit: fc.constantFrom(...'αβγδεζηθικλμ'), minLength: 5, maxLength: 5 });
const scenario = fc.record({
  rules: fc.constantFrom(...RULES_NAMES),
  answers: fc.uniqueArray(word, { minLength: 4, maxLength: 4 }),
  boards: fc.constantFrom(...BOARD_COUNTS),
  guesses: fc.array(fc.record({ word, byStarter: fc.boolean() }), { minLength: 16, maxLength: 16 }),
  stopAfter: fc.nat(5),
});

/** The spoiler rule: what a viewer is entitled to know. */
function entitlement(game, viewer) {
  const { audience, source } = KINDS[game.kind];
  const isStarter = viewer === 'starter' && game.starterId !== null;
  const isAudience = { channel: true, starter: isStarter, racer: isStarter || !game.sealed }[audience];
  expect(isAudience, `This test has no rule for the audience ${audience}`).toBeDefined();
  const isOpen = game.status === 'running' || game.status === 'paused';
  const isRevealed = !isOpen && game.status !== 'cancelled' && !game.sealed;
  return {
    guesses: game.guesses.map((guess) => (isAudience ? guess.word : null)),
    words: game.words.map((each) => ((isAudience && isRevealed) || (isStarter && source === 'starter') ? each : null)),
  };
}

/** One game, part played and then taken to each of its ends. */
function statesOf(kind, { rules, answers, boards, guesses, stopAfter }) {
  const traits = KINDS[kind];
  const hidden = answers.slice(0, SOLO_BOARDS[kind] ?? (traits.source === 'draw' ? boards : 1));
  const words = {
    alphabet,
    spellingOf: () => undefined,
    answerOf: (key) => key,
    answers: () => answers,
    has: () => true,
    objectionTo: () => null,
  };
  const step = (game, { word, byStarter }) => {
    const memberId = byStarter || traits.audience !== 'channel' ? 'starter' : 'guesser';
    return (game.status === 'running' && play(game, { word, memberId, guessedAt: 1 }, words).game) || game;
  };
  const fresh = {
    ...{ id: 'game', serverId: 'server', place: 'place', kind, rules, dictionary: false, words: hidden },
    ...{ clue: null, starterId: 'starter', status: 'running', openedAt: 0, endedAt: null, shared: false, guesses: [] },
    sealed: traits.audience === 'racer',
    ...(traits.source === 'deck'
      ? { day: today.day, expiresAt: today.endsAt }
      : { day: traits.source === 'archive' ? today.day - 2 : null, expiresAt: null }),
  };
  // Of several words, one is found early, and must give none of the others away.
  const found = hidden.slice(1, 2).map((each) => ({ word: each }));
  const midway = [...found, ...guesses.slice(0, stopAfter)].reduce(step, fresh);
  if (midway.status !== 'running') return [midway];
  return [
    midway,
    { ...midway, status: 'paused' },
    ...['given-up', 'expired', 'replaced', 'cancelled'].map((status) => end(midway, status, 2)),
    guesses.slice(stopAfter).reduce(step, midway),
    // An adversary has to be cornered, which takes at most a guess for each answer.
    answers.reduce((game, _, at) => step(game, { word: game.words[at % hidden.length] }), midway),
  ];
}

const andShared = (game) =>
  game.endedAt === null ? game : [game, { ...game, shared: true }, { ...game, sealed: false }];

function withoutStarter(game) {
  const guesses = game.guesses.map((guess) => (guess.memberId === 'starter' ? { ...guess, memberId: null } : guess));
  return { ...game, starterId: null, guesses };
}

/** Renderers are given only the view, and many viewers get the same one, so each view is rendered once. */
const renderings = new Map<string, { everything: string; letters: string[] }>();

async function renderAll(view) {
  const key = JSON.stringify(view);
  if (!renderings.has(key)) renderings.set(key, await renderInEveryStyle(view));
  return renderings.get(key);
}

async function renderInEveryStyle(view) {
  const shown = [view, view.over && ending(t, view)];
  for (const style of STYLES) {
    const board = { game: view, style, today };
    shown.push(await renderBoard(t, board, surface), renderShare(t, board), guessForm(t, '', board, ''));
  }
  const everything = JSON.stringify(shown).toLowerCase();
  return { everything, letters: [...new Set(greekIn(everything))] };
}

async function expectNoSpoiler(game, viewer) {
  const known = entitlement(game, viewer);
  const view = viewOf(game, viewer, alphabet);
  const where = `${game.status} ${game.kind} game under ${game.rules} rules, seen by ${viewer ?? 'everyone'}`;
  expect(
    { guesses: view.guesses.map((guess) => guess.word), words: view.boards.map((board) => board.word) },
    where,
  ).toEqual(known);

  const { everything, letters } = await renderAll(view);
  const knownLetters = [...known.guesses, ...known.words].join('');
  const leaks = letters.filter((letter) => !knownLetters.includes(letter));
  const secrets = game.words.filter((each) => ![...known.words, ...known.guesses].includes(each));
  leaks.push(...secrets.filter((each) => everything.includes(each)));
  expect(leaks, where).toEqual([]);
}

test('no viewer of any game is shown a word or a letter that is not theirs to know', async () => {
  const reached = new Set();
  let runs = 0;
  const property = fc.asyncProperty(scenario, async (drawn) => {
    renderings.clear();
    // The rules and the boards are taken in rotation, so that every seed reaches them all.
    const boards = BOARD_COUNTS[runs % BOARD_COUNTS.length];
    const rules = RULES_NAMES[runs++ % RULES_NAMES.length];
    for (const game of Object.keys(KINDS)
      .flatMap((kind) => statesOf(kind, { ...drawn, rules, boards }))
      .flatMap(andShared)) {
      reached.add(`${game.kind} ${game.status}`).add(`${game.kind} ${game.rules}`);
      for (const viewer of [EVERYONE, 'starter', 'guesser', 'stranger']) await expectNoSpoiler(game, viewer);
      for (const viewer of [EVERYONE, 'starter']) await expectNoSpoiler(withoutStarter(game), viewer);
    }
  });
  await fc.assert(property, { numRuns: 12, endOnFailure: true });

  const cases = Object.keys(KINDS).flatMap((kind) => [...STATUSES, ...RULES_NAMES].map((how) => `${kind} ${how}`));
  expect(reached).toEqual(new Set(cases));
});

test("a race's card shows no letter until the race is over, and then the word and every guess", async () => {
  const property = fc.asyncProperty(
    scenario,
    fc.integer({ min: 1, max: 8 }),
    fc.boolean(),
    async (drawn, racers, isTournament) => {
      const games = statesOf('race', drawn)
        .slice(-racers)
        .map((game, at) => ({ ...game, starterId: `racer${at}` }));
      const race = {
        id: 'race',
        starterId: 'starter',
        duel: false,
        language: 'en',
        rules: drawn.rules,
        words: isTournament ? [games[0].words, games[0].words.toReversed()] : [games[0].words],
        endsAt: 9,
      };
      for (const style of STYLES) {
        const shown = async (view) => {
          const board = { race: view, style, needsPresses: false, opensAt: null };
          return JSON.stringify([view, await renderRaceCard(t, board, surface), renderRacers(t, board, 1)]);
        };
        expect(greekIn(await shown(viewOfRace({ ...race, endedAt: null }, games, alphabet)))).toEqual([]);
        const final = await shown(
          viewOfRace(
            { ...race, endedAt: 9 },
            games.map((game) => unseal(game, 9)),
            alphabet,
          ),
        );
        const words = [...race.words.flat(), ...games.flatMap(({ guesses }) => guesses.map(({ word }) => word))];
        expect(words.filter((word) => !final.includes(word))).toEqual([]);
      }
    },
  );
  await fc.assert(property, { numRuns: 30 });
});
