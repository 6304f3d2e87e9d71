import type { Analysis, TurnAnalysis } from '../../solver/analysis.js';
import type { Game } from '../../storage/queries/games.js';
import { count, dotted, lines, literal, mention, paragraphs } from '../markup.js';
import type { Message } from '../message.js';
import { verdict } from './verdict.js';

function renderTurn(turn: TurnAnalysis, index: number, game: Game): string {
  const { guess, before, after, remaining, expected, best, bestExpected, proven, skill, luck } = turn;
  const by = game.kind === 'solo' ? '' : ` ${mention(game.guesses[index]?.memberId ?? null)}`;
  const named = remaining.length > 0 ? `: ${literal(remaining.join(' '))}` : '';
  const advice = best === guess ? 'the best move' : `best ${literal(best)} ${bestExpected.toFixed(2)}`;
  return lines(
    dotted(
      `**${index + 1}** ${literal(guess)}${by}`,
      `skill ${skill}`,
      before > 1 && game.kind !== 'adversarial' && `luck ${luck}`,
    ),
    `${count(before, 'word')} → ${guess === game.word ? 'solved' : `${after.toLocaleString('en-US')}${named}`}`,
    `Expected ${expected.toFixed(2)}, ${advice} (${proven ? 'proven' : 'estimated'})`,
  );
}

export function renderAnalysis(game: Game, analysis: Analysis): Message {
  return {
    text: paragraphs(
      lines(
        dotted('**Analysis**', literal(game.word)),
        verdict(analysis, game.status === 'won', game.kind === 'adversarial'),
      ),
      ...analysis.turns.map((turn, index) => renderTurn(turn, index, game)),
      '-# Expected: the mean guesses to finish, that one included. Skill and luck run from 0 to 99.',
    ),
  };
}
