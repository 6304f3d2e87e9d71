// The commands, service and a real database, with a clock that the test moves and no Discord.
import { expect, onTestFinished } from 'vitest';
import { COMMANDS } from '../../commands/index.js';
import { loadTranslator } from '../../src/i18n/translator.js';
import { Router } from '../../src/interaction/router.js';
import { Scheduler } from '../../src/jobs/scheduler.js';
import { GameService } from '../../src/service/game-service.js';
import { Coach } from '../../src/solver/coach/coach.js';
import { Lexicons, loadLexicon } from '../../src/words/lexicon.js';
import { chooseAtRandom } from '../../src/words/pick.js';
import { migratedLocation, openForTest } from './databases.js';
import { scratchFile } from './scratch.js';

export const ENGLISH = loadTranslator('en');
export const MISSES = ['stain', 'light', 'merit', 'round', 'plumb', 'wacky'];
export const WON = 'Congrats! You guessed it!';
export const LOST = 'Sorry! Better luck next time!';

export const revealed = (reply) => /The word was (\p{L}+)\./u.exec(reply.text)?.[1];
export const buttonsOf = ({ sections = [], buttons = [] }) => [...sections.map(({ button }) => button), ...buttons];
export const labels = (reply) => buttonsOf(reply).map(({ label }) => label);

let interactions = 1_000_000;

export async function openCommunity(dialect, options = {}) {
  const { words = ['edict'], dictionary = MISSES, zone = 'UTC', at = '2027-01-10T12:00:00Z', coachLimits } = options;
  const { translator = ENGLISH, language = 'en' } = options;
  const files = { language, answers: scratchFile(words.join('\n')), guesses: scratchFile(dictionary.join('\n')) };
  const location = options.location ?? (await migratedLocation(dialect));
  const database = await openForTest(location);
  let now = Date.parse(at);
  const service = await GameService.open({
    database,
    lexicons: new Lexicons(loadLexicon(files, () => {})),
    clock: () => now,
    choose: chooseAtRandom,
    defaultZone: zone,
  });

  const posts = [];
  const poster = {
    /** What the next posts come to, before they go back to succeeding. */
    outcomes: [],
    silent: true,
    opensThreads: true,
    async post(channelId, message, key) {
      const outcome = poster.outcomes.shift() ?? 'done';
      if (outcome !== 'done') return { refusal: { code: outcome } };
      posts.push({ channelId, key, ...message });
      const threadId = message.threadName && poster.opensThreads ? `thread${posts.length}` : undefined;
      return { channelId, messageId: String(posts.length), threadId };
    },
    async edit({ messageId }, message) {
      poster.edits += 1;
      // A card that began as a reply is not among the posts.
      Object.assign(posts[messageId - 1] ?? {}, message);
      return { found: true };
    },
    /** What each reply has been edited to, oldest first. */
    replyEdits: [],
    async editReply(replyKey, message) {
      const outcome = poster.outcomes.shift() ?? 'done';
      if (outcome === 'deleted') return { found: false };
      if (outcome !== 'done') return { refusal: { code: outcome } };
      poster.replyEdits.push({ replyKey, ...message });
      return { found: true, messageId: String(posts.length + 1) };
    },
    edits: 0,
    async delete({ messageId }) {
      posts[messageId - 1].deleted = true;
      return { found: true };
    },
    search: async () => ({ sighting: poster.silent ? 'absent' : 'unknowable' }),
  };

  const roster = {
    /** Display names by member, and who holds which role, as `member:role`. */
    names: new Map(),
    roles: new Set(),
    refuses: false,
    named: async (_, wanted) => [...roster.names].flatMap(([id, name]) => (name === wanted ? { id, name } : [])),
    namesOf: async (_, id) => [roster.names.get(id) ?? [], `${id}_user`].flat(),
    giveRole: async ({ memberId, roleId }) => !roster.refuses && Boolean(roster.roles.add(`${memberId}:${roleId}`)),
    takeRole: async ({ memberId, roleId }) => !roster.refuses && (roster.roles.delete(`${memberId}:${roleId}`), true),
  };

  const errors = [];
  const report = (error) => errors.push(error);
  const coach = new Coach(files, coachLimits);
  const router = new Router(COMMANDS, { service, coach, poster, roster, tracker: null, translator }, report);
  const left = new Set<string>();
  const scheduler = new Scheduler({
    service,
    poster,
    roster,
    translator,
    hasLeft: ({ id }) => left.has(id),
    warn: () => {},
    report,
  });
  onTestFinished(async () => {
    router.rater.stop();
    await coach.close();
    expect(errors).toEqual([]);
  });

  function member(
    memberId: string,
    {
      server = 'guild',
      channel = 'general',
      admin = false,
      canAttach = true,
      canPost = true,
      scope = 'server',
      locale = 'en-GB',
    } = {},
  ) {
    const hasBot = scope === 'server' || scope === 'bot-dm';
    const request = (input, details = {}) => ({
      input,
      details: { lacks: () => (canPost ? [] : ['send-messages']), ...details },
      locale,
      replyKey: `key-${interactions}`,
      hasBot,
      canAttach,
      canPost: canPost && hasBot,
      caller: {
        interactionId: String(++interactions),
        sentAt: now,
        serverId: scope.endsWith('dm') ? channel : server,
        channelId: channel,
        memberId,
        name: roster.names.get(memberId) ?? null,
        scope,
        shardKey: scope === 'server' ? 0 : null,
        canManageServer: admin,
        canManageMessages: admin,
      },
    });
    const send = (input) =>
      router
        .route(request(input))
        .run()
        .then(({ reply }) => reply);
    const slash = (path: string, values = {}) => send({ type: 'command', path: `wordle ${path}`, options: values });
    const control = (id, fields = {}, onPrivateMessage = false) =>
      send({ type: 'control', id, fields, onPrivateMessage });
    /** Uses a control on a message, or a form that was opened from it. */
    const use = (reply, id, input = {}) =>
      send({
        type: 'control',
        id,
        fields: {},
        onPrivateMessage: reply.visibility === 'private',
        onLayout: reply.isLayout,
        ...input,
      });
    const guess = (word: string) => slash('guess', { word });
    return {
      request,
      slash,
      guess,
      control,
      start: (values = {}) => slash('start', values),
      solo: (word?: string, values = {}) => slash('solo', word === undefined ? values : { word, ...values }),
      admin: (path: string, values = {}) => send({ type: 'command', path: `wordle-admin ${path}`, options: values }),
      use,
      press: (reply, label: string) => use(reply, buttonsOf(reply).find((button) => button.label === label).id),
      choose: (reply, placeholder: string, ...chosen: string[]) =>
        use(reply, reply.menus.find((menu) => menu.placeholder === placeholder).id, { chosen }),
      submit: (reply, fields) => control(reply.form.id, fields),
      async winDaily() {
        await slash('start');
        expect((await guess('edict')).text).toContain(WON);
      },
      async winSolo(guesses = 1) {
        for (const word of MISSES.slice(0, guesses - 1)) await slash('solo', { word });
        const reply = await slash('solo', { word: 'edict' });
        expect(reply.text).toContain(WON);
        return reply;
      },
      /** [current, best] for the server and for this member. */
      async streaks() {
        const { text } = await slash('streaks');
        const read = (label) => new RegExp(`${label} (\\d+) \\(best (\\d+)\\)`).exec(text)!.slice(1).map(Number);
        return { server: read('Server streak:'), own: read(`<@${memberId}>`) };
      },
    };
  }

  return {
    ...{ location, database, service, router, scheduler, poster, roster, posts, errors, left, member },
    ada: member('ada'),
    ben: member('ben'),
    boss: member('boss', { admin: true }),
    setTime: (iso: string) => void (now = Date.parse(iso)),
    wait: (milliseconds: number) => void (now += milliseconds),
    async tickAt(iso: string) {
      now = Date.parse(iso);
      await scheduler.tick();
    },
  };
}
