import type { Position } from '../position.js';
import { Search, type SearchOptions } from './search.js';

/** The least total of a position. Most small ones are settled without the cost of sifting the dictionary. */
export function leastTotal(position: Position, options: SearchOptions): number {
  // A word that cannot win has a total of at least this.
  const outsiderTotal = 2 * position.candidates.words.length;
  const total = new Search({ ...position, tiers: [] }, { ...options, share: undefined }).leastTotal(outsiderTotal + 1);
  return total <= outsiderTotal ? total : new Search(position, options).leastTotal();
}
