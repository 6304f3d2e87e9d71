import type { GameKind } from '../game/kinds.js';
import type { PlayRefusal } from '../game/play.js';
import type { RulesName } from '../game/rules.js';
import type { GameView } from '../game/view.js';
import type { ZoneRefusal } from '../game/zones.js';
import type { Outcome } from '../support/outcome.js';

export type GameRef = Pick<GameView, 'id' | 'kind'>;

/** A word that was refused, and the game in which to offer the form for it again. */
export interface Retry {
  game: GameRef;
  word: string;
}

/** Why the service did not do as asked. A refusal costs the member nothing. */
export type Refusal =
  | (PlayRefusal & { retry?: Retry })
  | { code: 'slur-in-clue' }
  | { code: 'cooling-down'; until: number }
  | { code: 'no-game' }
  | { code: 'daily-set-aside' }
  | { code: 'stale-board' }
  | { code: 'ran-out'; game: GameView }
  | { code: 'daily-is-fixed' }
  | { code: 'adversary-takes-no-seed' }
  | { code: 'no-words-of-length'; length: number; lengths: number[] }
  | { code: 'english-only'; language: string }
  | { code: 'coach-lacks-length' }
  | { code: 'daily-over'; nextAt: number; running: GameKind | null }
  | { code: 'channel-busy'; kind: GameKind; freeAt: number }
  | { code: 'cannot-give-up'; kind: GameKind }
  | { code: 'bad-challenge-word' }
  | { code: 'clue-too-long'; limit: number }
  | { code: 'clue-holds-word' }
  | { code: 'solo-over'; nextAt: number }
  | { code: 'solo-spent'; nextAt: number }
  | { code: 'solo-rules-fixed'; rules: RulesName }
  | { code: 'already-shared' }
  | { code: 'nothing-to-analyze' }
  | { code: 'needs-manage-server' | 'nobody-manages' }
  | ZoneRefusal
  | { code: 'barred' | 'obscene-clue' | 'practice-fixed' | 'bad-date' | 'nothing-to-void' | 'nothing-to-cancel' }
  | { code: 'bad-word' | 'slur-stays' | 'not-in-a-server' }
  | { code: 'too-many-words' | 'out-of-turns'; limit: number }
  | { code: 'solo-revealed'; nextAt: number }
  | { code: 'which-game'; word: string; games: (GameRef & { language: string })[]; channel?: Refusal }
  | { code: 'race-needs-company' | 'race-gone' | 'race-spent' | 'race-finished' | 'race-sealed' }
  | { code: 'not-your-duel' | 'not-your-race' }
  | { code: 'race-full'; limit: number }
  | { code: 'still-racing'; racers: number }
  | { code: 'bad-replay' | 'replay-repeats' }
  | { code: 'unknown-name' | 'name-not-linked' | 'member-excluded' | 'not-tracked' };

export type Refusable<Result> = Outcome<Result, Refusal>;
