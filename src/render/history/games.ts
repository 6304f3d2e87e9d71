import { DAILIES } from '../../history/formats/dailies.js';
import { isWordle, waitingName, type Result } from '../../history/results.js';
import type { Translator } from '../../i18n/translator.js';
import { outOfSix } from '../board/ending.js';
import { literal, mention, stopwatch } from '../markup.js';

export function gameTitle(t: Translator, game: string): string {
  if (game === 'solo' || game === 'channel' || game === 'race') return t(`game-${game}`);
  return DAILIES.get(game)?.title ?? game;
}

/** A member, or the plain name under which results wait. */
export function playerLabel(t: Translator, key: string): string {
  const name = waitingName(key);
  return name === null ? mention(t, key) : literal(name);
}

export function isTimed(game: string): boolean {
  return DAILIES.get(game)?.unit === 'seconds';
}

/** A score in its game's unit. A mean keeps its one decimal even when that is 0. */
export function amount(t: Translator, game: string, score: number, isMean = false): string {
  const unit = DAILIES.get(game)?.unit ?? 'guesses';
  return unit === 'seconds' ? stopwatch(score) : t(isMean ? 'score-mean' : 'score', { unit, score });
}

export function scoreText(t: Translator, { game, score, hard }: Pick<Result, 'game' | 'score' | 'hard'>): string {
  if (isWordle(game)) return literal(outOfSix(score, hard));
  return score === null ? t('score-lost') : amount(t, game, score);
}
