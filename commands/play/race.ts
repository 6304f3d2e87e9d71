import { LATEST_START_MINUTES, MAX_MINUTES, MAX_ROUNDS } from '../../src/game/race.js';
import { MAX_LENGTH, MIN_LENGTH, RULES_NAMES } from '../../src/game/rules.js';
import { defineCommand, type Command, type CommandContext, type Response } from '../../src/interaction/command.js';
import { privately, publicly, type Draft, type Render } from '../../src/interaction/draft.js';
import { asOptions, BOARDS_OPTION } from '../../src/interaction/options.js';
import { actOnOwnGame } from '../../src/interaction/own-board.js';
import type { Sent } from '../../src/interaction/request.js';
import { renderOwnGame } from '../../src/render/board/game-replies.js';
import { renderRaceCard, renderRacers } from '../../src/render/race.js';
import { chooseOptions, renderRaceOptions } from '../../src/render/screens/games.js';
import { noteCardMessage } from '../../src/service/race/card.js';
import type { ShownRace } from '../../src/service/race/open-race.js';
import {
  closeRace,
  joinRace,
  nextWord,
  showRace,
  startRace,
  startRematch,
  type Joined,
} from '../../src/service/race/racing.js';
import { inServer } from '../../src/service/server/servers.js';
import { LANGUAGE_OPTION } from '../../src/service/server/settings.js';
import { refuse } from '../../src/support/outcome.js';

function postCard({ service, canPost, surface }: CommandContext, shown: ShownRace): Draft {
  const { serverId, id, opponentId } = shown.race;
  const run = async (sent: Sent | null): Promise<void> => {
    const messageId = sent?.messageId;
    if (messageId) await inServer(service, serverId, (context) => noteCardMessage(context, id, messageId));
  };
  // The opponent is pinged, since a duel's clock runs whether or not they are looking.
  const pings = opponentId === null ? undefined : [opponentId];
  return publicly(async (t) => ({
    ...(await renderRaceCard(t, shown, surface)),
    pings,
    afterwards: { needsId: canPost, run },
  }));
}

function updateCard({ surface }: CommandContext, shown: ShownRace): Draft {
  return { ...publicly((t) => renderRaceCard(t, shown, surface)), replaces: true };
}

function showJoined(context: CommandContext, { shown, card }: Joined): Response {
  const own: Render | undefined = shown ? (t) => renderOwnGame(t, shown, context.surface) : undefined;
  if (card) return { ...updateCard(context, card), followUp: own };
  return own ? privately(own) : refuse({ code: 'race-finished' });
}

export const race: Command = defineCommand({
  path: 'wordle race',
  requires: 'player',
  options: {
    opponent: { type: 'member' },
    rules: { type: 'string', choices: RULES_NAMES },
    length: { type: 'integer', range: [MIN_LENGTH, MAX_LENGTH] },
    minutes: { type: 'integer', range: [1, MAX_MINUTES] },
    language: LANGUAGE_OPTION,
    rounds: { type: 'integer', range: [1, MAX_ROUNDS] },
    starts: { type: 'integer', range: [0, LATEST_START_MINUTES] },
    boards: BOARDS_OPTION,
  },
  answers: 'public',
  async run(context, options) {
    const { visit, details } = context;
    if (options.opponent && details.bots?.includes(options.opponent)) return refuse({ code: 'race-needs-company' });
    const shown = await visit.act((action) => startRace(action, options, context));
    return shown.refusal ? shown : postCard(context, shown);
  },
  controls: [
    {
      name: 'race-options',
      requires: 'anyone',
      answers: 'update',
      run: (_, { args, chosen }) => privately((t) => renderRaceOptions(t, chooseOptions(args, chosen?.[0]))),
    },
    {
      name: 'race-start',
      answers: 'public',
      run(context, { args, chosen }) {
        const { rules, length, language, minutes, rounds, starts, boards } = chooseOptions(args);
        const options = { rules, length, language, minutes, rounds, starts, boards, opponent: chosen?.[0] };
        return race.run(context, asOptions(Object.keys(options), Object.values(options)));
      },
    },
    {
      name: 'race-join',
      answers: 'update',
      onCard: true,
      async run(context, { args: [raceId = ''] }) {
        const joined = await context.visit.act((action) => joinRace(action, raceId, context));
        return joined.refusal ? joined : showJoined(context, joined);
      },
    },
    {
      name: 'race-enter',
      answers: 'private',
      async run(context, { args: [raceId = ''] }) {
        const joined = await context.visit.act((action) => joinRace(action, raceId, null));
        return joined.refusal ? joined : showJoined(context, joined);
      },
    },
    {
      name: 'race-next',
      answers: 'update',
      run: (context, { args: [raceId = '', round] }) =>
        actOnOwnGame(context, (action) => nextWord(action, raceId, Number(round))),
    },
    {
      name: 'race-end',
      answers: 'update',
      onCard: true,
      async run(context, { args: [raceId = ''] }) {
        const shown = await context.visit.act((action) => closeRace(action, raceId));
        return shown.refusal ? shown : updateCard(context, shown);
      },
    },
    {
      name: 'racers',
      requires: 'anyone',
      answers: 'update',
      async run({ visit }, { args: [raceId = '', page] }) {
        const shown = await visit.act((action) => showRace(action, raceId));
        return shown.refusal ? shown : privately((t) => renderRacers(t, shown, Number(page) || 1));
      },
    },
    {
      name: 'rematch',
      answers: 'public',
      async run(context, { args: [raceId = ''] }) {
        const rematch = await context.visit.act((action) => startRematch(action, raceId, context));
        if (rematch.refusal) return rematch;
        return rematch.joined ? showJoined(context, rematch.joined) : postCard(context, rematch.started);
      },
    },
  ],
});
