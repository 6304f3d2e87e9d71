import type { Analysis } from '../analysis.js';
import { analyzeGame } from './analyze-game.js';
import type { CoachTask } from './coach.js';
import { Vocabularies } from '../vocabulary.js';

// A worker serves one coach, and so one pair of lists.
let vocabularies: Vocabularies | undefined;

export default function analyzeInWorker({ wordFiles, game }: CoachTask): Analysis {
  vocabularies ??= new Vocabularies(wordFiles);
  return analyzeGame(game, vocabularies);
}
