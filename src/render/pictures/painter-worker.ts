import { drawBoard, type BoardPicture } from './board.js';
import { drawStats, type StatsPicture } from './stats.js';

export type Picture = { board: BoardPicture } | { stats: StatsPicture };

export default function draw(picture: Picture): Buffer | null {
  return 'board' in picture ? drawBoard(picture.board) : drawStats(picture.stats);
}
