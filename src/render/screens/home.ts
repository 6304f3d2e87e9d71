import { SOLO_BOARDS } from '../../game/kinds.js';
import type { Translator } from '../../i18n/translator.js';
import type { Home, Progress } from '../../service/member/home.js';
import { controlId, practiceButton, recordsButton, setupButton } from '../controls.js';
import { describeProgress, seasonName } from '../events/seasons.js';
import { describeStreak, gameTitle, scoreText } from '../history/games.js';
import { bold, channelLink, dotted, heading, lines, mention, relativeTime, shortDate, smallPrint } from '../markup.js';
import type { Button, Message, Section } from '../message.js';
import { raceTitle } from '../race.js';

/** A game that is under way comes before one that has not begun, and both before what is done. */
const URGENCY = { playing: 0, new: 1, over: 2 };
const OUTSIDE_LISTED = 3;
/** One a day, for the features that no button on the card names. */
const TIPS = ['reminder', 'duel', 'style', 'coach', 'challenge', 'hard', 'zone', 'year', 'tournament'] as const;

type Entry = Section & { state: Progress['state'] };

function stateOf(t: Translator, progress: Progress, game = 'solo'): string {
  if (progress.state === 'new') return t('home-not-played');
  if (progress.state === 'playing') return t('home-playing', { guesses: progress.guessesLeft });
  if (progress.voided) return t('skip-reason', { reason: 'voided' });
  return `${scoreText(t, { game, ...progress })} ${progress.score === null ? '❌' : '✅'}`;
}

function entry(title: string, state: Progress['state'], status: string, hint: string, button: Button): Entry {
  // Beside a button, a phone has room for a title and a score, but not for a title and words.
  const [first, second] = state === 'over' ? [dotted(bold(title), status), hint] : [bold(title), dotted(status, hint)];
  return { state, button, text: lines(first, smallPrint(second)) };
}

/** A race ends within minutes, so it comes before all else. */
function raceEntries(t: Translator, { race, invitation }: Home): Entry[] {
  if (race?.state === 'playing') {
    const button = { id: controlId('own-board', race.id), label: t('board-title', race) };
    return [entry(button.label, race.state, stateOf(t, race), t('home-race'), button)];
  }
  if (!invitation) return [];
  const { id, duel, rivalId, opensAt, endsAt } = invitation;
  const join = { id: controlId('race-enter', id), label: t('button-join') };
  const ends = t(opensAt === null ? 'home-race-ends' : 'home-race-opens', { when: relativeTime(opensAt ?? endsAt) });
  return [entry(raceTitle(t, invitation), 'playing', duel ? mention(t, rivalId) : '', ends, join)];
}

const SEVERAL = ['double', 'quadruple'] as const;

/** A card has at most 40 components, which leaves the dailies of several boards a line and two buttons, but no section. */
function severalLine(t: Translator, { solos, streaks }: Home): string {
  const played = SEVERAL.filter((kind) => solos[kind].state !== 'new');
  const states = played.map((kind) =>
    dotted(gameTitle(t, kind), stateOf(t, solos[kind], kind), streaks[kind] !== undefined && `🔥 ${streaks[kind]}`),
  );
  return lines(...(played.length > 0 ? states : [t('home-several')]).map((line) => `🧩 ${line}`));
}

function entriesOf(t: Translator, home: Home): Entry[] {
  const { channel, outside, today } = home;
  const { solo } = home.solos;
  const soloButton = { id: controlId('solo'), label: t('game-solo') };
  const soloHint = solo.state === 'over' ? t('note-next-word', { when: relativeTime(today.endsAt) }) : t('home-solo');
  // A card that promises a board must not start a game for everyone, if that board's game has ended meanwhile.
  const starts = channel.state === 'new' || (channel.state === 'playing' && channel.isPaused);
  const channelButton = { id: controlId(starts ? 'channel-game' : 'channel-board'), label: t('button-channel-game') };
  const channelTitle =
    channel.state === 'playing' && channel.kind !== 'daily' ? t('board-title', channel) : channelButton.label;
  const threadId = channel.state === 'new' ? home.schedule?.threadId : null;
  const inThread = threadId ? t('home-thread', { thread: channelLink(threadId) }) : null;
  const results = outside
    .slice(0, OUTSIDE_LISTED)
    .map((result) => `${gameTitle(t, result.game)} ${scoreText(t, result)}`);
  const more = outside.length - results.length;
  const recorded = dotted(...results, more > 0 && t('record-more', { count: more }));
  const outsideHint = t(home.isPlayingInApp ? 'home-in-app' : 'home-outside');
  const entries = [
    entry(soloButton.label, solo.state, stateOf(t, solo), soloHint, soloButton),
    entry(
      channelTitle,
      channel.state,
      inThread ? '' : stateOf(t, channel),
      inThread ?? t('home-channel', channel),
      channelButton,
    ),
    entry(t('home-outside-title'), recorded ? 'over' : 'new', recorded, outsideHint, {
      id: controlId('record'),
      label: t('button-record'),
    }),
  ];
  return [...raceEntries(t, home), ...entries].sort((a, b) => URGENCY[a.state] - URGENCY[b.state]);
}

/** The member's day, with the next thing to do first. */
export function renderHome(t: Translator, home: Home, { canSetUp }: { canSetUp: boolean }): Message {
  const { today, streak, rank, season, schedule } = home;
  return {
    isLayout: true,
    text: lines(
      heading(dotted(t('home-title'), shortDate(t, today.day))),
      describeStreak(t, `🔥 ${t('stats-streak', streak)}`, streak),
      home.awaitsSummary && smallPrint(t('home-awaits-summary')),
      `🏅 ${rank ? t('home-rank', rank) : t('home-unranked')}`,
      severalLine(t, home),
      season && `⛳ ${dotted(seasonName(t, season.season), describeProgress(t, season.season, season.day))}`,
      schedule?.nextAt ? `⏰ ${t('home-next-game', { when: relativeTime(schedule.nextAt) })}` : null,
      smallPrint(t(`tip-${TIPS[today.day % TIPS.length] ?? 'reminder'}`)),
    ),
    sections: entriesOf(t, home).map(({ text, button, state }, at) => ({
      text,
      button: at === 0 && state !== 'over' ? { tone: 'primary', ...button } : button,
    })),
    buttons: [
      ...SEVERAL.map((kind) => ({ id: controlId('solo', SOLO_BOARDS[kind]), label: gameTitle(t, kind) })),
      { id: controlId('archive'), label: t('game-archive') },
      practiceButton(t),
      { id: controlId('race-options'), label: t('race-title') },
      { id: controlId('games'), label: t('button-more-games') },
      { id: controlId('stats'), label: t('button-stats') },
      { id: controlId('ranks'), label: t('button-ranks') },
      { id: controlId('season'), label: t('season-title') },
      { id: controlId('today'), label: t('button-today') },
      { id: controlId('badges'), label: t('button-badges') },
      recordsButton(t),
      { id: controlId('yesterday'), label: t('button-yesterday') },
      { id: controlId('preferences'), label: t('settings-title') },
      { id: controlId('help'), label: t('button-help') },
      ...(canSetUp ? [setupButton(t)] : []),
    ],
  };
}
