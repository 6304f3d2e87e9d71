// Many races at once: how quick a guess is, and how much of Discord's allowance their cards take.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Shown } from '../tests/support/discord/exchange.js';
import { Seat } from '../tests/support/discord/seat.js';
import { percentile } from './percentile.js';
import { ANSWER, BOT, openDiscord, withProcess, withScratch, type Rig } from './rig.js';

const RACES = 50;
const RACERS = 20;
const GUESSES = ['stain', 'light', 'merit', ANSWER];
/** Each racer's pause before every step is up to this long, which is far quicker than people type. */
const THINKING_MS = 10_000;

async function race({ discord }: Rig, guild: number, guessMs: number[]): Promise<void> {
  const seats = Array.from(
    { length: RACERS },
    (_, n) => new Seat(discord, guild * RACERS + n, { guild, channel: guild }),
  );
  const card = await new Seat(discord, guild * RACERS, { guild, channel: guild }).slash('race');
  await Promise.all(
    seats.map(async (seat) => {
      await sleep(Math.random() * THINKING_MS);
      let board: Shown = await seat.press(card, 'Join');
      for (const word of GUESSES) {
        const form = await seat.press(board, 'Guess');
        await sleep(Math.random() * THINKING_MS);
        const sentAt = performance.now();
        board = await seat.submit(form, word);
        guessMs.push(performance.now() - sentAt);
      }
    }),
  );
}

async function measure(rig: Rig): Promise<void> {
  const edits = (): number =>
    [...rig.discord.exchanges.values()].reduce(
      (sum, { shown }) => sum + shown.filter(({ kind }) => kind === 'edit').length,
      0,
    );
  const totals = [0];
  const sampling = setInterval(() => totals.push(edits()), 1000);
  const guessMs: number[] = [];
  await Promise.all(Array.from({ length: RACES }, (_, guild) => race(rig, guild, guessMs)));
  clearInterval(sampling);

  const busiest = Math.max(...totals.map((total, second) => total - (totals[second - 1] ?? 0)));
  console.log(`${RACES} races of ${RACERS} players at once: ${guessMs.length} guesses in ${totals.length} s`);
  console.table({
    'median guess, ms': percentile(guessMs, 0.5).toFixed(1),
    '99th percentile, ms': percentile(guessMs, 0.99).toFixed(1),
    'card edits in the busiest second': busiest,
  });
}

export async function benchRaces(): Promise<void> {
  const discord = await openDiscord(RACES);
  await withScratch((folder, location) => withProcess({ script: BOT, discord, folder, location }, measure));
  discord.stop();
}
