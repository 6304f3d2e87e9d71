// What a guess on four boards costs, beside one on a single board, in text and as a picture.
import { Seat } from '../tests/support/discord/seat.js';
import { ANSWER, BOT, openDiscord, withProcess, withScratch, type Rig } from './rig.js';

const ANSWERS = [ANSWER, 'pearl', 'towel', 'vouch'];
const MISSES = ['stain', 'light', 'merit', 'round', 'plumb'];
/** The two sizes take turns, so that a change in the machine's speed falls on both. The first turn warms up. */
const TURNS = 6;
const GAMES_A_TURN = { brackets: 300, image: 40 };

let seats = 0;

/** The bot's CPU time for a guess, in milliseconds. */
async function timeGuesses(rig: Rig, style: keyof typeof GAMES_A_TURN, boards: number): Promise<number> {
  const players = Array.from({ length: GAMES_A_TURN[style] }, () => new Seat(rig.discord, ++seats, { guild: 0 }));
  for (const seat of players) {
    await seat.slash('preferences', { style });
    await seat.slash('solo', { boards });
  }
  const before = rig.cpuMs();
  for (const word of MISSES) for (const seat of players) await seat.slash('solo', { boards, word });
  return (rig.cpuMs() - before) / (players.length * MISSES.length);
}

async function compare(rig: Rig): Promise<void> {
  for (const style of ['brackets', 'image'] as const) {
    let one = 0;
    let four = 0;
    for (let turn = 0; turn < TURNS; turn += 1) {
      const weight = turn === 0 ? 0 : 1 / (TURNS - 1);
      one += weight * (await timeGuesses(rig, style, 1));
      four += weight * (await timeGuesses(rig, style, 4));
    }
    console.log(
      `CPU a guess, ${style}: ${one.toFixed(2)} ms on one board, and ${(four / one).toFixed(2)} times that on four`,
    );
  }
}

export async function benchBoards(): Promise<void> {
  const discord = await openDiscord(1);
  await withScratch((folder, location) =>
    withProcess({ script: BOT, discord, folder, location, answers: ANSWERS }, compare),
  );
  discord.stop();
}
