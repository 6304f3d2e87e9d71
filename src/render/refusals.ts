import { describeGuessProblem } from '../game/guess.js';
import { MAX_LENGTH, MIN_LENGTH } from '../game/rules.js';
import type { Refusal } from '../service/refusal.js';
import { PRACTICE_BUTTON } from './controls.js';
import { DAILY_WAITING, ending, GAME_NAMES } from './board/game-text.js';
import { lines, listed, literal, relativeTime } from './markup.js';
import type { Message } from './message.js';

const BOARD = literal('/wordle board');

function describe(refusal: Refusal): string {
  switch (refusal.code) {
    case 'slur':
      return "I won't repeat that word. Please choose another.";
    case 'slur-in-clue':
      return "The clue holds a word that can be a slur, and I won't repeat it. Please reword the clue.";
    case 'already-guessed':
      return 'That word has already been guessed in this game. Try another.';
    case 'cooling-down':
      return `This server has a cooldown, to give others a turn. You can guess again ${relativeTime(refusal.until)}.`;
    case 'own-challenge':
      return 'You set this challenge, so the guessing is for the others.';
    case 'no-game':
      return `No game is running here. Start one with ${literal('/wordle start')}, or play alone with ${literal('/wordle solo')}.`;
    case 'daily-set-aside':
      return DAILY_WAITING;
    case 'stale-board':
      return `That button belongs to a game that is over. ${BOARD} and ${literal('/wordle solo')} show the latest.`;
    case 'ran-out':
      return ending({ ...refusal.game, status: 'expired' });
    case 'daily-is-fixed':
      return `The daily takes no length or seed. Use ${literal('mode:practice')} to choose them.`;
    case 'adversary-takes-no-seed':
      return 'An adversarial game commits to no word, so it takes no seed.';
    case 'no-words-of-length':
      return `My list has no words of length ${refusal.length}. Choose ${listed(refusal.lengths.map(String), 'or')}.`;
    case 'daily-over':
      return lines(
        `Today's daily is over here. The next one opens ${relativeTime(refusal.nextAt)}.`,
        refusal.running
          ? `You can join the ${GAME_NAMES[refusal.running]} that is running: ${BOARD}`
          : `Until then, try ${literal('/wordle start mode:practice')}`,
      );
    case 'channel-busy':
      return lines(
        `Someone else is playing the ${GAME_NAMES[refusal.kind]} here. Join in, or use another channel.`,
        `If nobody guesses, you can take over ${relativeTime(refusal.freeAt)}.`,
      );
    case 'cannot-give-up':
      return refusal.kind === 'daily'
        ? 'Giving up the daily takes the Manage Messages permission.'
        : 'Only the member who started this game, or one with Manage Messages, can give it up.';
    case 'bad-challenge-word':
      return `The secret word must be ${MIN_LENGTH} to ${MAX_LENGTH} letters, and nothing but letters.`;
    case 'clue-too-long':
      return `The clue must be at most ${refusal.limit} characters.`;
    case 'clue-holds-word':
      return 'The clue contains the secret word, which would give it away.';
    case 'solo-over':
      return `You have finished today's solo word. The next one opens ${relativeTime(refusal.nextAt)}.`;
    case 'solo-spent':
      return `You played today's solo word before you deleted your data. The next one opens ${relativeTime(refusal.nextAt)}.`;
    case 'solo-rules-fixed':
      return `Your first guess fixed this game's rules as ${refusal.rules}. Leave out ${literal('rules')} to go on.`;
    case 'already-shared':
      return 'You have already shared this game.';
    case 'nothing-to-analyze':
      return 'There is no finished game to analyze here yet. Ask again when yours is over.';
    case 'needs-manage-server':
      return 'This takes the Manage Server permission.';
    case 'unknown-zone':
      return `That is not a time zone I know. Pick one from the list, such as ${literal('Europe/Paris')}.`;
    default:
      return describeGuessProblem(refusal);
  }
}

export function renderRefusal(refusal: Refusal): Message {
  return {
    text: describe(refusal),
    buttons: refusal.code === 'daily-over' && !refusal.running ? [PRACTICE_BUTTON] : [],
  };
}
