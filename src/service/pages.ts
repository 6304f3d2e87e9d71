import type { Context } from './context.js';
import type { GameService } from './game-service.js';

/**
 * Reads a long list a page at a time, each in a transaction of its own, so that other commands go on in between.
 * `readPage` gets the last row so far, and ends the list with an empty page.
 */
export async function* pagesOf<Row>(
  service: GameService,
  readPage: (context: Context, last: Row | undefined) => Promise<Row[]>,
): AsyncGenerator<Row[]> {
  for (let page: Row[] = []; ; yield page) {
    const last = page.at(-1);
    page = await service.run((context) => readPage(context, last));
    if (page.length === 0) return;
  }
}
