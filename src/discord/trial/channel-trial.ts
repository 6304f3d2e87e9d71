// `doctor --channel`: tries, in one real channel, each thing that the bot does outside a reply. Its findings are meant
// for bug reports, so none holds a name or a message's text.
import { randomBytes } from 'node:crypto';
import type { REST } from '@discordjs/rest';
import {
  MessageFlags,
  RESTJSONErrorCodes as Codes,
  Routes,
  type APIGuildMember,
  type APIMessage,
} from 'discord-api-types/v10';
import { scoreGuess } from '../../game/feedback.js';
import type { Translator } from '../../i18n/translator.js';
import { captions } from '../../render/board/rows.js';
import type { Attachment } from '../../render/message.js';
import { paint } from '../../render/pictures/painter.js';
import { codeOf, Failure, messageOf } from '../../support/failure.js';
import type { Application } from '../application.js';
import { createdAt } from '../ids.js';
import { INTERVALS } from '../intervals.js';
import { displayName } from '../messages.js';
import { toPayload } from '../outgoing.js';
import { withRetries } from '../rest.js';
import { searchMembers } from '../roster.js';
import { listEmojis } from '../tile-installer.js';
import { explain } from './advice.js';

export interface Finding {
  verdict: 'ok' | 'note' | 'skip' | 'FAIL';
  step: string;
  text: string;
}

interface Subject {
  rest: REST;
  application: Application;
  channelId: string;
  translator: Translator;
}

/** What a step has to say besides its time. */
type Remark = { verdict?: Finding['verdict']; text: string } | undefined;

const noRemark = (): Remark => undefined;

/** Large enough to measure a line by, and small enough to pass a slow one within the REST client's 15 seconds. */
const UPLOAD_BYTES = 256 * 1024;
/** Beyond this, days and races visibly end at the wrong time. */
const MOST_DRIFT_MS = 5000;
const PAUSES_MS = [200, 1000];
const AUTHORS_TRIED = 3;
const TO_POST = 'Send Messages (for a thread Send Messages in Threads, and for a voice chat Connect too)';

async function samplePicture(t: Translator): Promise<Attachment> {
  const rows = ['stain', 'edict'].map((word) => ({ word, memberId: null, marks: scoreGuess(word, 'edict') }));
  const board = {
    boards: [{ rows, isFound: true }],
    language: 'en',
    size: { columns: 5, rows: 6 },
    keyboard: [],
    legend: captions(t),
  };
  const bytes = await paint({ board }).catch((error: unknown) => {
    throw new Failure(`It could not be drawn: ${messageOf(error)}. Install the bot's packages again on this machine.`);
  });
  return { name: 'board.png', bytes: bytes ?? Buffer.alloc(0), altText: t('trial-message') };
}

class ChannelTrial {
  readonly #subject: Subject;
  readonly #tell: (finding: Finding) => void;
  readonly #signal: AbortSignal;
  readonly #postIds = new Set<string>();
  /** The time of a request with no file, and how far the host's clock is ahead of Discord's. */
  #latencyMs = 0;
  #drift: { ms: number; errorMs: number } | undefined;
  #history: APIMessage[] | undefined;

  constructor(subject: Subject, signal: AbortSignal, tell: (finding: Finding) => void) {
    this.#subject = subject;
    this.#signal = signal;
    this.#tell = tell;
  }

  async run(): Promise<void> {
    const { rest, channelId, application } = this.#subject;
    let serverId: string | undefined;
    const isSeen = await this.#step('Channel', async () => {
      ({ guild_id: serverId } = (await rest.get(Routes.channel(channelId))) as { guild_id?: string });
    });
    if (isSeen) {
      await this.#tryMessages();
      await this.#step('Member search', () => this.#findMember(serverId));
    }
    await this.#step('Emojis', async () => {
      const { size } = await listEmojis(rest, application.id);
      return { text: `the application has ${size}` };
    });
    this.#judgeClock();
  }

  async #tryMessages(): Promise<void> {
    const { rest, channelId, translator: t } = this.#subject;
    try {
      await this.#step('Post', () => this.#post([]), TO_POST);
      const [postId] = this.#postIds;
      if (postId === undefined) {
        for (const step of ['Picture', 'Upload', 'Edit', 'Reaction'])
          this.#tell({ verdict: 'skip', step, text: 'it takes a post' });
      } else {
        await this.#tryFiles();
        const edited = toPayload({ text: `${t('trial-message')} ✓` });
        await this.#step('Edit', () => rest.patch(Routes.channelMessage(channelId, postId), edited).then(noRemark));
        const reaction = Routes.channelMessageOwnReaction(channelId, postId, '✅');
        await this.#step('Reaction', () => rest.put(reaction).then(noRemark), 'Add Reactions and Read Message History');
      }
      await this.#step('History', () => this.#readHistory(), 'Read Message History (for a voice chat Connect too)');
    } finally {
      await this.#deletePosts();
    }
  }

  async #tryFiles(): Promise<void> {
    const drawing = samplePicture(this.#subject.translator);
    // Drawing starts a thread, whose time is not the line's.
    await drawing.catch(() => undefined);
    const mayAttach = await this.#step(
      'Picture',
      async () => {
        const picture = await drawing;
        const startedAt = performance.now();
        await this.#post([picture]);
        const isSlow = performance.now() - startedAt > INTERVALS.slowUpload;
        return isSlow ? { verdict: 'note', text: 'so picture boards will show "thinking" first' } : undefined;
      },
      'Attach Files',
    );
    if (!mayAttach) {
      this.#tell({ verdict: 'skip', step: 'Upload', text: 'it takes a picture' });
      return;
    }
    await this.#step('Upload', async () => {
      const startedAt = performance.now();
      await this.#post([{ name: 'speed-test.bin', bytes: randomBytes(UPLOAD_BYTES) }]);
      const ms = Math.max(performance.now() - startedAt - this.#latencyMs, 1);
      return { text: `${UPLOAD_BYTES / 1024} KiB at about ${Number((UPLOAD_BYTES / ms).toPrecision(2))} kB a second` };
    });
  }

  /** With its nonce, a try whose answer was lost is not posted again, and the next one learns its ID. */
  async #post(attachments: Attachment[]): Promise<undefined> {
    const { rest, channelId, translator: t } = this.#subject;
    const { body, files } = toPayload(
      { text: t('trial-message'), files: attachments },
      MessageFlags.SuppressNotifications,
    );
    const once = { nonce: randomBytes(8).toString('hex'), enforce_nonce: true };
    const request = { body: { ...body, ...once }, files };
    const startedAt = Date.now();
    const post = (await withRetries(PAUSES_MS, () =>
      rest.post(Routes.channelMessages(channelId), request),
    )) as APIMessage;
    this.#postIds.add(post.id);
    if (files.length > 0) return;
    // An ID holds the instant at which Discord made it, which was at some point during the request.
    this.#latencyMs = Date.now() - startedAt;
    this.#drift = { ms: startedAt + this.#latencyMs / 2 - createdAt(post.id), errorMs: this.#latencyMs / 2 };
  }

  async #readHistory(): Promise<Remark> {
    const { rest, channelId, application, translator: t } = this.#subject;
    const query = new URLSearchParams({ limit: '100' });
    const history = (await rest.get(Routes.channelMessages(channelId), { query })) as APIMessage[];
    const { length } = history;
    const [postId] = this.#postIds;
    // Without the permission the list is empty, and only a request for one message is refused.
    if (length === 0 && postId !== undefined) await rest.get(Routes.channelMessage(channelId, postId));
    this.#history = history;
    // A post may have arrived though every try at it timed out, and a trial that was killed leaves its posts too.
    for (const { id, author, content } of history)
      if (author.id === application.botId && content.startsWith(t('trial-message'))) this.#postIds.add(id);
    return { text: `${length} of the latest messages${application.readsMessages ? '' : ", without members' text"}` };
  }

  /** Discord promises to find members by nickname and username, but the official app's summaries use display names. */
  async #findMember(serverId: string | undefined): Promise<Remark> {
    const { rest, application } = this.#subject;
    if (serverId === undefined) return { verdict: 'skip', text: 'the channel is in no server' };
    if (!this.#history) return { verdict: 'skip', text: 'it takes the history, to find a member in' };
    const member = await this.#findAuthor(serverId, this.#history);
    if (!member) {
      await searchMembers(rest, serverId, application.name);
      return {
        verdict: 'note',
        text: 'it answers, but there is nobody to look for. Write in the channel, and try again',
      };
    }
    const kind = member.nick ? 'nickname' : member.user.global_name ? 'display name' : 'username';
    const found = await searchMembers(rest, serverId, displayName(member.user, member));
    if (found.some(({ user }) => user.id === member.user.id)) return { text: `found a member by their ${kind}` };
    const mend = 'Results under such names wait for /wordle-admin link.';
    return { verdict: 'FAIL', text: `Discord did not find a member by their ${kind}, and gives no code. ${mend}` };
  }

  /** A member who has written here lately, and by preference one who is known by a display name alone. */
  async #findAuthor(serverId: string, history: APIMessage[]): Promise<APIGuildMember | undefined> {
    const written = history.filter(({ author, webhook_id: webhookId }) => !author.bot && !webhookId);
    const members: APIGuildMember[] = [];
    for (const id of [...new Set(written.map(({ author }) => author.id))].slice(0, AUTHORS_TRIED)) {
      try {
        members.push((await this.#subject.rest.get(Routes.guildMember(serverId, id))) as APIGuildMember);
      } catch (error) {
        if (codeOf(error) !== Codes.UnknownMember) throw error;
      }
    }
    return members.find(({ nick, user }) => !nick && user.global_name) ?? members[0];
  }

  /** This runs after an interruption too, and one post that cannot be deleted does not spare the others. */
  async #deletePosts(): Promise<void> {
    const { rest, channelId } = this.#subject;
    if (this.#postIds.size === 0) {
      this.#tell({ verdict: 'skip', step: 'Delete', text: 'it takes a post' });
      return;
    }
    const startedAt = performance.now();
    const errors: unknown[] = [];
    for (const id of this.#postIds) {
      await withRetries(PAUSES_MS, () => rest.delete(Routes.channelMessage(channelId, id))).catch((error: unknown) => {
        if (codeOf(error) !== Codes.UnknownMessage) errors.push(error);
      });
    }
    const left = `${explain(errors[0], undefined)} Delete the ${errors.length} left in the channel by hand.`;
    this.#finish(
      'Delete',
      startedAt,
      errors.length > 0 ? { verdict: 'FAIL', text: left } : { text: 'nothing is left' },
    );
  }

  #judgeClock(): void {
    if (!this.#drift) {
      this.#tell({ verdict: 'skip', step: 'Clock', text: 'it takes a post' });
      return;
    }
    const { ms, errorMs } = this.#drift;
    const seconds = (value: number): string => `${(Math.abs(value) / 1000).toFixed(1)} s`;
    const text = `${seconds(ms)} ${ms < 0 ? 'behind' : 'ahead of'} Discord's, give or take ${seconds(errorMs)}`;
    const isOff = Math.abs(ms) - errorMs > MOST_DRIFT_MS;
    const mend = "Switch on the system's time synchronisation, as with timedatectl set-ntp true.";
    this.#tell({ verdict: isOff ? 'FAIL' : 'ok', step: 'Clock', text: isOff ? `${text}. ${mend}` : text });
  }

  /** Times a step and tells how it went. Returns whether it got through. */
  async #step(step: string, work: () => Promise<Remark>, permissions?: string): Promise<boolean> {
    if (this.#signal.aborted) return false;
    const startedAt = performance.now();
    const remark = await work().catch((error: unknown): Remark => ({
      verdict: 'FAIL',
      text: error instanceof Failure ? error.message : explain(error, permissions),
    }));
    this.#finish(step, startedAt, remark);
    return remark?.verdict !== 'FAIL';
  }

  #finish(step: string, startedAt: number, remark: Remark): void {
    const time = `${Math.round(performance.now() - startedAt)} ms`;
    const separator = remark?.verdict === 'FAIL' ? '. ' : ', ';
    this.#tell({ verdict: remark?.verdict ?? 'ok', step, text: remark ? time + separator + remark.text : time });
  }
}

/** Tells each finding as it comes. At the signal it tries nothing more, but still deletes what it has posted. */
export function tryChannel(subject: Subject, signal: AbortSignal, tell: (finding: Finding) => void): Promise<void> {
  return new ChannelTrial(subject, signal, (finding) => {
    if (!signal.aborted || finding.step === 'Delete') tell(finding);
  }).run();
}
