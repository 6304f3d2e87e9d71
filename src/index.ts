export { scoreGuess, type Mark, type Rule } from './game/feedback.js';
export { HiddenWord } from './game/hidden-word.js';
export { includes, isAlpha, numInSamePosn, numOccur } from './game/letters.js';
export { isValidGuess, processGuess } from './terminal/guess-lines.js';
