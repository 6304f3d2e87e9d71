// The CPU time and the size of a picture, over varied games in every language.
import { setImmediate } from 'node:timers/promises';
import { scoreGuess } from '../src/game/feedback.js';
import { loadTranslator } from '../src/i18n/translator.js';
import type { BoardPicture } from '../src/render/pictures/board.js';
import draw, { type Picture } from '../src/render/pictures/painter-worker.js';
import type { StatsPicture } from '../src/render/pictures/stats.js';
import { loadLexicon } from '../src/words/lexicon.js';
import { bundledFiles, LANGUAGES } from '../src/words/pack.js';
import { chooseByKey, pick } from '../src/words/pick.js';

const PICTURES_A_LANGUAGE = 60;
const DAYS = ['won', 'won', 'won', 'won', 'won', 'lost', 'frozen', 'broke-streak', 'unplayed'] as const;

let draws = 0;
const random = (limit: number): number => chooseByKey(String((draws += 1)))(limit);
const times = <T>(length: number, make: (index: number) => T): T[] => Array.from({ length }, (_, at) => make(at));

/** Games in progress, with one to five guesses. */
function sampleBoards(language: string): BoardPicture[] {
  const lexicon = loadLexicon(bundledFiles(language), console.warn);
  const anyWord = (): string => pick(lexicon.answers(5), random);
  return times(PICTURES_A_LANGUAGE, (at) => {
    const answer = anyWord();
    const rows = times(1 + (at % 5), anyWord).map((word) => ({
      word,
      marks: scoreGuess(word, answer),
      memberId: null,
    }));
    const marks = new Map(rows.flatMap((row) => [...row.word].map((letter, column) => [letter, row.marks[column]])));
    const keyboard = lexicon.alphabet.keyboard.map((keys) =>
      keys.map((letter) => ({ letter, marks: [marks.get(letter)] })),
    );
    return { boards: [{ rows, isFound: false }], language, size: { columns: 5, rows: 6 }, keyboard, legend: [] };
  });
}

function sampleStats(language: string): StatsPicture[] {
  const t = loadTranslator(language);
  const dates = new Intl.DateTimeFormat(language, { day: '2-digit', month: 'short', timeZone: 'UTC' });
  return times(PICTURES_A_LANGUAGE, () => ({
    name: `Member ${random(1000)}`,
    subtitle: t('stats-picture-wordle'),
    figures: (['streak', 'won', 'played'] as const).map((figure) => ({
      value: String(random(100)),
      caption: t(`stats-picture-${figure}`),
    })),
    distribution: {
      title: t('stats-picture-scores'),
      bars: [...'123456X'].map((label) => ({ label, games: random(120), lost: label === 'X' })),
    },
    trend: {
      title: t('stats-picture-trend', { games: 20 }),
      best: '1',
      worst: '6',
      lost: 'X',
      heights: times(20, () => (random(10) === 0 ? null : random(5) / 5)),
    },
    calendar: {
      title: t('stats-picture-calendar'),
      weeks: times(5, (week) => ({
        label: dates.format(Date.UTC(2027, 0, 4 + 7 * week)),
        days: times(7, () => DAYS[random(DAYS.length)] ?? 'won'),
      })),
      legend: (['won', 'lost', 'frozen', 'broke-streak'] as const).map((result) => [
        result,
        t('stats-picture-day', { result }),
      ]),
    },
  }));
}

/** The first picture of each language is counted too, though it has all its sprites to draw. */
async function measure(name: string, pictures: readonly Picture[]): Promise<void> {
  const before = process.cpuUsage();
  let bytes = 0;
  for (const picture of pictures) {
    bytes += (await draw(picture))?.length ?? 0;
    // The canvas frees its memory only between tasks, as it does in the bot's thread.
    await setImmediate();
  }
  const { user, system } = process.cpuUsage(before);
  const each = (total: number): string => (total / 1000 / pictures.length).toFixed(1);
  console.log(`${pictures.length} pictures of ${name}: ${each(user + system)} ms of CPU and ${each(bytes)} kB each`);
}

export async function benchPictures(): Promise<void> {
  await measure(
    'boards',
    LANGUAGES.flatMap(sampleBoards).map((board) => ({ board })),
  );
  await measure(
    'stats',
    LANGUAGES.flatMap(sampleStats).map((stats) => ({ stats })),
  );
}
