import type { Analysis } from '../analysis.js';
import { analyzeGame } from './analyze-game.js';
import type { CoachTask } from './coach.js';
import { Vocabularies } from '../vocabulary.js';

// A worker serves one coach, and so one pair of lists for each language.
const byLanguage = new Map<string, Vocabularies>();

export default function analyzeInWorker({ wordFiles, game, wanted }: CoachTask): Analysis {
  const vocabularies = byLanguage.get(wordFiles.language) ?? new Vocabularies(wordFiles);
  byLanguage.set(wordFiles.language, vocabularies);
  return analyzeGame(game, vocabularies, wanted);
}
