import type { Tile } from '../board/letter-tiles.js';
import { drawAnalysis, type AnalysisPicture } from './analysis.js';
import { drawBoard, type BoardPicture } from './board.js';
import { drawEmoji } from './emoji.js';
import { drawResults, type ResultsPicture } from './results.js';
import { drawStats, type StatsPicture } from './stats.js';
import { drawYear, type YearPicture } from './year.js';

export type Picture =
  | { board: BoardPicture }
  | { analysis: AnalysisPicture }
  | { stats: StatsPicture }
  | { year: YearPicture }
  | { results: ResultsPicture }
  | { emoji: Tile };

export default function draw(picture: Picture): Buffer | null {
  if ('board' in picture) return drawBoard(picture.board);
  if ('analysis' in picture) return drawAnalysis(picture.analysis);
  if ('stats' in picture) return drawStats(picture.stats);
  if ('year' in picture) return drawYear(picture.year);
  return 'results' in picture ? drawResults(picture.results) : drawEmoji(picture.emoji);
}
