import { expect, test } from 'vitest';
import { newGame } from '../../src/game/game.js';
import { EVERYONE, viewOf } from '../../src/game/view.js';
import { renderBoard } from '../../src/render/board/board.js';
import { countEmojis, tilesFor } from '../../src/render/board/letter-tiles.js';
import { drawEmoji } from '../../src/render/pictures/emoji.js';
import { loadLexicon } from '../../src/words/lexicon.js';
import { bundledFiles, LANGUAGES, packOf } from '../../src/words/pack.js';
import { ENGLISH } from '../support/community.js';

const ID = '1'.repeat(19);

async function lettered(language, kind, words) {
  const { alphabet } = packOf(language);
  const tiles = new Map(tilesFor(alphabet).map(({ name }) => [name, `<:${name}:${ID}>`]));
  const [word, ...tried] = words;
  const guesses = tried.map((guess) => ({ word: guess, memberId: ID, guessedAt: 0 }));
  const game = newGame({
    id: ID,
    serverId: ID,
    place: ID,
    starterId: ID,
    openedAt: 0,
    kind,
    language,
    words: [word],
    guesses,
  });
  const shown = { game: viewOf(game, EVERYONE, alphabet), style: 'letters' };
  return (await renderBoard(ENGLISH, shown, { tiles: () => tiles })).text;
}

test.for(LANGUAGES)('in %s, every turn of a game of five letters is lettered and fits a message', async (language) => {
  const words = loadLexicon(bundledFiles(language)).answers(5);
  for (let turns = 0; turns < 6; turns += 1) {
    const text = await lettered(language, 'practice', words.slice(0, 1 + turns));
    expect([countEmojis(text) >= 5 * turns + 20, text.length <= 2000], `after ${turns} guesses`).toEqual([true, true]);
  }
});

test('a board that would outgrow a message falls back to tiles', async () => {
  const text = await lettered('en', 'adversarial', loadLexicon(bundledFiles('en')).answers(8).slice(0, 12));
  expect([countEmojis(text), text.match(/^[⬛🟨🟩]{8}/gmu).length]).toEqual([0, 11]);
});

test('languages share an emoji only where it looks the same, and all of them can be drawn', () => {
  const all = LANGUAGES.flatMap((language) => tilesFor(packOf(language).alphabet));
  const byName = new Map(all.map((tile) => [tile.name, tile]));
  expect(all.map(({ name }) => byName.get(name))).toEqual(all);
  expect([...byName.values()].filter((tile) => tile.look === 'correct' && !drawEmoji(tile))).toEqual([]);
});
