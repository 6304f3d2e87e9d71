import { drawBoard } from './board.js';
import type { Picture } from './painter.js';
import { drawStats } from './stats.js';

export default function draw(picture: Picture): Promise<Buffer | null> {
  return 'board' in picture ? drawBoard(picture.board) : drawStats(picture.stats);
}
