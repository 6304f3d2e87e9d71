import { KEPT_AFTER_REMOVAL_DAYS } from '../service/server/retention.js';
import type { Message } from './message.js';

export const HELP: Message = {
  text: `**How to play**
Find the hidden word in six guesses. If it is *depth*, the guess *heart* gets:
\`[h] e _ _ [t]\`
\`e\` is in the right spot
\`[h]\` is in the word, in another spot
\`_\` is not in the word, or not that many times
On tiles, those three are 🟩 🟨 ⬛, or 🟧 🟦 ⬛ in high contrast. Under hidden-word rules they are a capital, \`+\` and \`*\`.

**Play**
\`/wordle start\` the channel's daily, or practice
\`/wordle guess\` anyone may, and all share the six
\`/wordle solo\` the server's word, in private
\`/wordle challenge\` set a word for the others
\`/wordle analyze\` how well you played
Also: \`board\`, \`giveup\`, \`streaks\`, \`stats\`, \`leaderboard\`, and \`preferences\` for tiles, colour-blind, picture or screen-reader boards.

**Streaks**
Win the solo word, or the first channel daily that you guess in, every day.

**Your data**
I store your Discord ID, games, guesses, results and preferences, and no names or messages. \`/wordle data export\` gives you a copy and \`/wordle data delete\` erases it, but for a hashed marker of today's solo game, kept until the day closes. A server's data goes ${KEPT_AFTER_REMOVAL_DAYS} days after I am removed. Report problems to whoever hosts this bot.`,
};
