import { bundledFiles, ENGLISH, packOf } from '../../src/words/pack.js';

const pack = packOf(ENGLISH);

export const { alphabet } = pack;
export const BUNDLED_WORD_FILES = bundledFiles(ENGLISH);
export const containsSlur = (text: string) => pack.censor.containsSlur(text);
export const isBlocked = (word: string) => pack.censor.isBlocked(word);
export const isFamiliar = (word: string) => pack.isFamiliar(word);
