import { isSoloKind } from '../../game/kinds.js';
import { DAILIES } from '../../history/formats/dailies.js';
import { ALL_WORDLES, isWordle, waitingName, type Result } from '../../history/results.js';
import type { StreakFigures } from '../../history/streak.js';
import type { Translator } from '../../i18n/translator.js';
import { outOfSix } from '../board/ending.js';
import { dotted, literal, mention, stopwatch } from '../markup.js';

export function gameTitle(t: Translator, game: string): string {
  if (game === ALL_WORDLES) return t('game-all-wordles');
  if (isSoloKind(game) || game === 'channel' || game === 'archive' || game === 'race' || game === 'together')
    return t(`game-${game}`);
  return DAILIES.get(game)?.title ?? game;
}

/** A member, or the plain name under which results wait. */
export function playerLabel(t: Translator, key: string): string {
  const name = waitingName(key);
  return name === null ? mention(t, key) : literal(name);
}

/** Some players in a row, and how many more there are. `label` may add to each. */
export function someMembers(
  t: Translator,
  keys: readonly string[],
  limit: number,
  label: (member: string, at: number) => string = (member) => member,
): string {
  const members = keys
    .slice(0, limit)
    .map((key, at) => label(playerLabel(t, key), at))
    .join(' ');
  return keys.length > limit ? t('recap-more-members', { members, more: keys.length - limit }) : members;
}

/** A streak's figures, followed by what is left of it without the freezes that it has used, and by those in hand. */
export function describeStreak(t: Translator, figures: string, streak: StreakFigures): string {
  return dotted(
    figures,
    streak.unbroken < streak.current && t('streak-unbroken', streak),
    streak.freezes > 0 && t('streak-freezes', streak),
  );
}

/** A mean in hundredths, without its unit. */
export function meanText(t: Translator, game: string, mean: number): string {
  if (isTimed(game)) return stopwatch(mean / 100);
  return t.decimal(mean / 100, DAILIES.get(game)?.unit === 'points' ? 0 : 2);
}

export function isTimed(game: string): boolean {
  return DAILIES.get(game)?.unit === 'seconds';
}

/** A score in its game's unit. A mean keeps its one decimal even when that is 0. */
export function amount(t: Translator, game: string, score: number, isMean = false): string {
  const unit = DAILIES.get(game)?.unit ?? (isSoloKind(game) && game !== 'solo' ? 'sum' : 'guesses');
  if (unit === 'sum') return isMean ? t.decimal(score, 1) : t('score-sum', { score });
  return unit === 'seconds' ? stopwatch(score) : t(isMean ? 'score-mean' : 'score', { unit, score });
}

export function scoreText(t: Translator, { game, score, hard }: Pick<Result, 'game' | 'score' | 'hard'>): string {
  if (isWordle(game)) return literal(outOfSix(score, hard));
  return score === null ? t('score-lost') : amount(t, game, score);
}
