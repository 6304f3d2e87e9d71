import { DAILIES } from '../../history/formats/dailies.js';
import { isWordle, waitingName, type Result } from '../../history/results.js';
import type { Translator } from '../../i18n/translator.js';
import { outOfSix } from '../board/share.js';
import { literal, mention } from '../markup.js';

export function gameTitle(t: Translator, game: string): string {
  if (game === 'solo' || game === 'channel') return t(`game-${game}`);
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
  if (unit !== 'seconds') return t(isMean ? 'score-mean' : 'score', { unit, score });
  const seconds = Math.round(score);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function scoreText(t: Translator, { game, score, hard }: Pick<Result, 'game' | 'score' | 'hard'>): string {
  if (isWordle(game)) return literal(outOfSix(score, hard));
  return score === null ? t('score-lost') : amount(t, game, score);
}
