// A server of made-up players, who play for five weeks through the bot's own commands. It gives one message of each kind.
import { COMMANDS } from '../../commands/index.js';
import { FULL_DAY, HOUR } from '../../src/game/calendar.js';
import { scoreGuess } from '../../src/game/feedback.js';
import { loadTranslator } from '../../src/i18n/translator.js';
import type { Poster } from '../../src/interaction/poster.js';
import type { Input, RawOptions } from '../../src/interaction/request.js';
import { Router } from '../../src/interaction/router.js';
import type { TileSets } from '../../src/interaction/surface.js';
import type { Message } from '../../src/render/message.js';
import { TOPICS } from '../../src/render/screens/help.js';
import { renderWelcome, STEPS } from '../../src/render/screens/setup.js';
import { Scheduler } from '../../src/jobs/scheduler.js';
import { GameService } from '../../src/service/game-service.js';
import { Coach } from '../../src/solver/coach/coach.js';
import { openDatabase } from '../../src/storage/open.js';
import { ChatRoster } from '../../src/terminal/chat-room.js';
import { ChatTracker } from '../../src/terminal/chat-tracker.js';
import { idOf } from '../../src/terminal/plain-text.js';
import { OFFICIAL_APP_ID, plainMessage } from '../../src/history/formats/message.js';
import { Lexicons, loadLexicon } from '../../src/words/lexicon.js';
import { bundledFiles } from '../../src/words/pack.js';
import { chooseByKey, pick } from '../../src/words/pick.js';

const PLAYERS = ['Otter', 'Heron', 'Lynx', 'Badger', 'Wren', 'Marten', 'Kestrel'];
const [READER = '', RIVAL = ''] = PLAYERS;
const DAYS = 33;
export const LAST_DAY = Date.UTC(2027, 0, 8, 10);

export async function playSample(language: string, path: string, tileSets: TileSets): Promise<Map<string, Message>> {
  let [now, serial] = [LAST_DAY - DAYS * FULL_DAY, 0];
  const choose = (limit: number): number => chooseByKey(String((serial += 1)))(limit);
  const lexicon = loadLexicon(bundledFiles(language));
  const answers = lexicon.answers(5);
  // Every game has the same word, so that the players here can be made to find it.
  const word = pick(answers, chooseByKey(language));
  const lexicons = new Lexicons(Object.assign(lexicon, { answers: () => [word] }));
  const database = await openDatabase({ dialect: 'sqlite', path });
  const service = await GameService.open({ database, lexicons, clock: () => now, choose, defaultZone: 'UTC' });
  const translator = loadTranslator(language);
  translator.useCommandIds(new Map(['wordle', 'wordle-admin'].map((name) => [name, '1'])));

  const posts: Message[] = [];
  const found = Promise.resolve({ found: true });
  const poster: Poster = {
    post: (channelId, message) => Promise.resolve({ channelId, messageId: String(posts.push(message)) }),
    edit: ({ messageId }, message) => ((posts[Number(messageId) - 1] = message), found),
    editReply: () => found,
    delete: () => found,
    search: () => Promise.resolve({ sighting: 'absent' }),
  };
  const roster = new ChatRoster();
  const [coach, tracker, report] = [new Coach(bundledFiles(language)), new ChatTracker(service, roster), console.error];
  const tools = { service, translator, poster, roster, tileSets };
  const router = new Router(COMMANDS, { coach, tracker, ...tools }, report);
  const scheduler = new Scheduler({ hasLeft: () => false, warn: report, report, ...tools });

  async function send(name: string, input: Input): Promise<Message> {
    const manages =
      input.type === 'command' ? input.path.includes('admin') : 'id' in input && input.id.startsWith('setup');
    const who = { name, memberId: idOf(name), canManageServer: manages, canManageMessages: false };
    const where = { serverId: 'sample', channelId: idOf('wordle'), scope: 'server', shardKey: null } as const;
    const caller = { interactionId: String((serial += 1)), sentAt: (now += 7000), ...who, ...where };
    const rights = { hasBot: true, canAttach: true, canPost: true };
    const { reply } = await router
      .route({ caller, input, details: {}, locale: language, replyKey: '', ...rights })
      .run();
    if (reply?.type !== 'message') throw new Error(`${JSON.stringify(input)} gave no message.`);
    return reply;
  }
  const slash = (path: string, options: RawOptions = {}, name = READER): Promise<Message> =>
    send(name, { type: 'command', path: `wordle${path.startsWith('-') ? '' : ' '}${path}`, options });
  const press = (id = '', chosen?: string, name = READER, fields = {}): Promise<Message> =>
    send(name, { type: 'control', id, fields, chosen: chosen ? [chosen] : undefined, onPrivateMessage: true });

  /** Guesses as a person might, each of which fits the last one's hint. */
  function guesses(): string[] {
    const words: string[] = [];
    for (let left = answers; words.length < 6 && !words.includes(word);) {
      const guess = pick(left, choose);
      words.push(guess);
      left = left.filter((each) => scoreGuess(guess, each).join() === scoreGuess(guess, word).join());
    }
    return words;
  }

  const shown = new Map<string, Message>([['welcome', renderWelcome(translator, language)]]);
  const keep = async (name: string, message: Promise<Message>): Promise<Message> => {
    shown.set(name, await message);
    return message;
  };

  for (const step of STEPS) await keep(`setup-${step}`, press(`setup:step:${step}`));
  await press('setup:recommended');
  await keep('setup-preview', press('setup-preview'));
  await keep('home-new', slash('play'));
  await slash('-admin season', { start: '2026-12-15', name: 'Winter Open', teams: 'Owls, Foxes', repeat: true });
  for (let day = DAYS; day > 0; day -= 1) {
    now = LAST_DAY - day * FULL_DAY;
    await scheduler.tick();
    for (const name of PLAYERS.filter((each) => day === 1 || choose(each === READER ? 20 : 4) > 0))
      for (const guess of guesses()) await slash('solo', { word: guess }, name);
  }
  now = LAST_DAY;
  for (const [at, name] of PLAYERS.entries()) await press(`season-team:${at % 2 ? 'Owls' : 'Foxes'}`, undefined, name);
  await scheduler.tick();
  shown.set('recap', posts.findLast(({ files }) => files?.length) ?? { text: '' });

  await keep('board-new', slash('start'));
  const misses = [...new Set([...guesses(), ...guesses()])].filter((each) => each !== word).slice(0, 3);
  for (const [at, miss] of misses.entries()) await keep('board', slash('guess', { word: miss }, PLAYERS[at]));
  for (const name of PLAYERS.slice(0, 5)) {
    for (const guess of guesses()) await keep('board-won', slash('solo', { word: guess }, name));
    await press(shown.get('board-won')?.buttons?.[0]?.id, undefined, name);
  }
  now += HOUR;
  await scheduler.tick();
  shown.set('live-card', posts.findLast(({ files }) => !files?.length) ?? { text: '' });

  await keep('home', slash('play'));
  const card = await slash('race', { opponent: idOf(RIVAL) });
  for (const name of [READER, RIVAL]) {
    const joined: Message & { followUp?: Message } = await press(card.buttons?.[0]?.id, undefined, name);
    const form = (joined.followUp ?? joined).buttons?.[0]?.id.replace('guess', 'form');
    for (const guess of guesses()) await press(form, undefined, name, { word: guess });
  }
  await keep('race', press(card.buttons?.[0]?.id));

  const tournament = await slash('race', { rounds: 3 });
  for (const name of PLAYERS) {
    let board: Message = tournament;
    for (let round = 0; round < 3; round += 1) {
      board = await press(board.buttons?.[0]?.id, undefined, name);
      const form = board.buttons?.[0]?.id.replace('guess', 'form');
      for (const guess of guesses()) board = await press(form, undefined, name, { word: guess });
    }
  }
  await keep('tournament', press(tournament.buttons?.[1]?.id));
  await keep('schedule', slash('-admin schedule', { hour: 18, every: 6 }));
  await keep('season', slash('season'));

  // The first look at stats only sets the coach to work on skill and luck.
  await keep('stats-unrated', press('stats'));
  await router.rater.idle;
  for (const id of ['games', 'race-options', 'today', 'stats', 'ranks', 'streaks', 'preferences', 'analyze-last'])
    await keep(id, press(id));
  for (const id of ['records', 'champions', 'badges', 'yesterday']) await keep(id, press(id));
  await keep('year', press('year:2026'));
  await keep('ranks-average', press('ranks:1:all:wordle:average'));
  await keep('versus', slash('versus', { member: idOf(RIVAL) }));
  for (const topic of TOPICS) await keep(`help-${topic}`, press('help', topic));
  await slash('preferences', { style: 'letters' });
  await keep('board-letters', slash('board'));
  await keep('help-letters', slash('help'));
  await slash('preferences', { style: 'brackets' });
  for (const id of ['stats', 'ranks', 'season']) await keep(`${id}-text`, press(id));

  await keep('year-text', press('year:2026'));

  const summary =
    "**Your group is on a 2 day streak!** 🔥 Here are yesterday's results:\n👑 3/6: @Old Otter\n4/6: @Stoat";
  await tracker.heard('sample', idOf('wordle'), plainMessage({ id: OFFICIAL_APP_ID, name: 'Wordle' }, summary, now));
  await keep('setup-found', press('setup-read'));
  await keep('setup-post', press('setup-post'));
  router.rater.stop();
  await Promise.all([coach.close(), database.close()]);
  return shown;
}
