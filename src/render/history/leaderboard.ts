import { MAX_GUESSES } from '../../game/rules.js';
import { pointsFor, type Period } from '../../history/scoring.js';
import type { Leaderboard, Standing } from '../../service/history/leaderboard.js';
import { controlId } from '../controls.js';
import { count, dotted, lines, literal, mention, paragraphs } from '../markup.js';
import type { Button, Message } from '../message.js';

const PERIOD_NAMES: Record<Period, string> = {
  today: 'today',
  week: 'this week',
  month: 'this month',
  all: 'all time',
};

const SCORING =
  `A solo win scores ${pointsFor(1)} in one guess, down to ${pointsFor(MAX_GUESSES)} in six; ` +
  'a loss or a skipped day scores 0.';

function line({ rank, memberId, points, channelWins }: Standing): string {
  // Bold, since Discord would renumber "1." lines as a list, and hide the ties.
  return dotted(
    `**${rank}** ${mention(memberId)} ${count(points, 'pt')}`,
    channelWins > 0 && count(channelWins, 'channel win'),
  );
}

export function renderLeaderboard({ period, page, pages, total, rows, askerId, own }: Leaderboard): Message {
  const buttons: Button[] = [];
  if (page > 1) buttons.push({ id: controlId('leaderboard', period, page - 1), label: 'Previous' });
  if (page < pages) buttons.push({ id: controlId('leaderboard', period, page + 1), label: 'Next' });
  const standing = own
    ? `${mention(askerId)}, your rank is ${own.rank} of ${total}, with ${count(own.points, 'pt')}.`
    : `${mention(askerId)}, you have no rank yet. Play ${literal('/wordle solo')}`;
  return {
    text: paragraphs(
      lines(
        dotted('**Leaderboard**', PERIOD_NAMES[period], pages > 1 && `page ${page} of ${pages}`),
        ...rows.map(line),
      ),
      lines(standing, `-# ${SCORING}`),
    ),
    buttons,
  };
}
