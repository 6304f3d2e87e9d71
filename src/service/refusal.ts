import type { Expansion } from '../game/alphabet.js';
import type { Day } from '../game/calendar.js';
import type { GameKind, SoloKind } from '../game/kinds.js';
import type { PlayRefusal } from '../game/play.js';
import type { RulesName } from '../game/rules.js';
import type { GameView } from '../game/view.js';
import type { ZoneRefusal } from '../game/zones.js';
import type { Outcome } from '../support/outcome.js';

export type GameRef = Pick<GameView, 'id' | 'kind'>;
export type GameChoice = GameRef & { language: string; day: Day | null };

/** A word that was refused, and the game in which to offer the form for it again. */
export interface Retry {
  game: GameRef;
  word: string;
}

/** Why the service did not do as asked. A refusal costs the member nothing. */
export type Refusal =
  // Guessing
  | (PlayRefusal & { retry?: Retry })
  | { code: 'no-game' | 'daily-set-aside' | 'stale-board' | 'barred' }
  | { code: 'which-daily'; word: string; language?: string; games: GameChoice[] }
  | { code: 'cooling-down'; until: number }
  | { code: 'ran-out'; game: GameView }
  | { code: 'which-game'; word: string; games: GameChoice[]; channel?: Refusal }
  // Starting and ending games
  | { code: 'daily-is-fixed' | 'adversary-takes-no-seed' | 'practice-fixed' | 'already-shared' }
  | { code: 'daily-needs-one-board' | 'adversary-needs-one-board' | 'hard-needs-one-board' | 'coach-needs-one-board' }
  | { code: 'too-few-words'; boards: number }
  | { code: 'no-words-of-length'; length: number; lengths: number[] }
  | { code: 'english-only'; language: string }
  | { code: 'daily-over'; nextAt: number; running: GameKind | null }
  | { code: 'channel-busy'; kind: GameKind; freeAt: number }
  | { code: 'cannot-give-up'; kind: GameKind }
  | { code: 'bad-challenge-word' | 'slur-in-clue' | 'obscene-clue' | 'clue-holds-word' }
  | { code: 'solo-over' | 'solo-spent' | 'solo-revealed'; kind: SoloKind; nextAt: number }
  | { code: 'solo-rules-fixed'; rules: RulesName }
  | { code: 'archive-not-yet'; nextAt: number }
  | { code: 'archive-future' | 'archive-played' | 'archive-done' }
  | { code: 'archive-bad-date'; example: Day }
  | { code: 'archive-too-old'; firstDay: Day }
  // Races and the coach
  | { code: 'race-needs-company' | 'race-gone' | 'race-spent' | 'race-finished' | 'not-your-duel' | 'not-your-race' }
  | { code: 'race-not-open'; nextAt: number }
  | { code: 'still-racing'; racers: number }
  | { code: 'nothing-to-analyze' | 'race-sealed' | 'coach-lacks-length' | 'replay-repeats' }
  | { code: 'bad-replay'; expansions: Expansion[] }
  // Running a server
  | { code: 'needs-manage-server' | 'nobody-manages' | 'not-in-a-server' | 'not-tracked' }
  | { code: 'bad-date' | 'nothing-to-void' | 'nothing-to-cancel' | 'bad-word' | 'slur-stays' }
  | { code: 'unknown-name' | 'name-not-linked' | 'member-excluded' }
  | ZoneRefusal
  // Seasons and schedules
  | {
      code:
        'no-season' | 'bad-teams' | 'rude-name' | 'team-gone' | 'team-fixed' | 'schedule-needs-time' | 'no-schedule';
    }
  | { code: 'season-clash'; firstDay: Day; lastDay: Day }
  | { code: 'season-name-too-long' | 'team-name-too-long' | 'too-many-schedules'; limit: number }
  | { code: 'season-start-too-far' | 'season-too-short' }
  | { code: 'daily-in-thread'; threadId: string }
  | { code: 'clue-too-long' | 'too-many-words' | 'out-of-turns' | 'race-full'; limit: number };

export type Refusable<Result> = Outcome<Result, Refusal>;
