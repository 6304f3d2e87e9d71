// The job runner sends every message that the clock calls for, or that has to follow a change.
//
// A job is a row in the table `jobs`: a server, a kind, a subject such as a race's ID or a date, and when it is due. An
// action that changes something makes the job due in its own transaction, so no change is missed and many changes make
// one run. A job holds no content. Its kind, listed in `job-kinds.ts`, works that out when the job runs:
//
//   1. prepare  In a transaction, finds what to send and where. The job is then leased for up to a minute, so that no
//               other process runs it.
//   2. render   Outside any transaction, puts that into words. The runner then posts it, or edits the message.
//   3. done     In a second transaction, records that it was sent or that Discord refused, and says when to run next. A
//               change that came during the run keeps the job due, whatever `done` says.
//
// If Discord gives no clear answer or the process dies, `done` is skipped, and the job is due again when its lease ends. A
// post must not then appear twice. It carries a nonce, by which Discord drops a repeat for two minutes. After that the
// runner first looks in the channel for a post with the same first line.
//
// For example, three racers guess within a second, and each guess makes their race's `race-card` job due. One run edits the
// card with all three guesses. Its `done` asks for another run at the race's end, whose `prepare` will end the race.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Translator } from '../i18n/translator.js';
import type { Inspect } from '../interaction/inspector.js';
import { KEY_REMEMBERED_MS, type Poster } from '../interaction/poster.js';
import { ServerSurface, type SurfaceTools } from '../interaction/surface.js';
import { withNames } from '../interaction/wording.js';
import type { Message } from '../render/message.js';
import type { Surface } from '../render/surface.js';
import {
  claimJob,
  finishJob,
  listDue,
  type Delivery,
  type JobClaim,
  type JobKey,
  type JobSteps,
} from '../service/jobs/jobs.js';
import { inServer } from '../service/server/servers.js';

export interface JobTools extends SurfaceTools {
  poster: Poster;
  inspect?: Inspect;
  translator: Translator;
  warn(message: string): void;
  report(error: unknown): void;
}

export interface JobKind<Content> extends JobSteps<Content> {
  /** How often to look for due jobs. */
  pollMs: number;
  /** How many may run at once, and how many one look may start in all. */
  atOnce: number;
  perPoll?: number;
  /** A post may take several messages. An edit takes one. */
  render(t: Translator, content: Content, surface: Surface): Promise<Message[]> | Message[];
  /** Anything else to ask of Discord once the message is out. It comes before `done`, so a crash repeats it. */
  afterSending?(tools: JobTools, serverId: string, content: Content): Promise<void>;
}

/** While a job stalls, this is how long others that fall due wait to be noticed. */
const LOOK_AGAIN_MS = 2000;

async function post(
  tools: JobTools,
  to: { channelId: string; postKey: string },
  messages: Message[],
  triedAt: number | null,
): Promise<Delivery> {
  const { service, poster } = tools;
  const isKeyForgotten = triedAt !== null && service.now - triedAt > KEY_REMEMBERED_MS;
  let last: Pick<Delivery, 'messageId' | 'threadId'> = {};
  for (const [part, message] of messages.entries()) {
    const earlier = isKeyForgotten ? await poster.search(to.channelId, message, triedAt) : null;
    if (earlier?.refusal) return { outcome: earlier.refusal.code };
    if (earlier?.sighting === 'unknowable') {
      // Posting twice would be worse than not at all.
      tools.warn(`The post ${to.postKey} may have arrived. Without Read Message History, it is not tried again.`);
      return { outcome: 'done' };
    }
    const posted =
      earlier?.sighting === 'found' ? earlier : await poster.post(to.channelId, message, `${to.postKey}:${part}`);
    // Once one part is out, the post as a whole is no longer unsent.
    if (posted.refusal)
      return { outcome: posted.refusal.code === 'unsent' && part > 0 ? 'unknown' : posted.refusal.code };
    last = posted;
  }
  return { outcome: 'done', messageId: last.messageId, threadId: last.threadId };
}

async function send(tools: JobTools, { to, triedAt }: JobClaim<unknown>, messages: Message[]): Promise<Delivery> {
  const [message] = messages;
  if (!message) return { outcome: 'done' };
  if ('postKey' in to) return post(tools, to, messages, triedAt);
  const edited = await ('replyKey' in to
    ? tools.poster.editReply(to.replyKey, message)
    : tools.poster.edit(to, message));
  if (edited.refusal) return { outcome: edited.refusal.code };
  return { outcome: edited.found ? 'done' : 'deleted', messageId: edited.messageId };
}

async function runJob<Content>(tools: JobTools, kind: JobKind<Content>, key: JobKey): Promise<void> {
  const { service, translator } = tools;
  const claim = await inServer(service, key.serverId, (context) => claimJob(context, kind, key));
  if (!claim) return;
  const { content, audience } = claim;
  const write = async (canAttach: boolean): Promise<Message[]> => {
    const surface = new ServerSurface(tools, key.serverId, canAttach, (error) => tools.report(error));
    const drafts = await kind.render(translator.in(audience.language, audience.isDirect), content, surface);
    return Promise.all(drafts.map((draft) => withNames(service, audience, draft)));
  };
  const messages = await write(true);
  let delivery = await send(tools, claim, messages);
  // Nothing tells a job whether the bot may attach files, so a picture that is refused goes again as text.
  if (delivery.outcome === 'no-permission' && messages.some(({ files }) => files?.length))
    delivery = await send(tools, claim, await write(false));
  if (delivery.outcome === 'done') await kind.afterSending?.(tools, key.serverId, content);
  await inServer(service, key.serverId, (context) => finishJob(context, kind, claim, delivery));
}

/** Runs a kind's jobs until none is due. One that stalls holds up no other, and one that throws waits for the next call. */
export async function runDueJobs<Content>(tools: JobTools, kind: JobKind<Content>, signal: AbortSignal): Promise<void> {
  const running = new Map<string, Promise<void>>();
  const failed = new Set<string>();
  let allowance = kind.perPoll ?? Infinity;
  let finished = 0;

  async function run(id: string, key: JobKey): Promise<void> {
    allowance -= 1;
    await runJob(tools, kind, key).catch((error: unknown) => {
      failed.add(id);
      tools.report(error);
    });
    running.delete(id);
    finished += 1;
  }

  const hasRoom = (): boolean => running.size < kind.atOnce && allowance > 0;
  try {
    while (!signal.aborted) {
      const finishedBefore = finished;
      const due = hasRoom()
        ? await tools.service.run((context) => listDue(context, kind.name, kind.atOnce + failed.size))
        : [];
      for (const key of due) {
        const id = `${key.serverId} ${key.subject}`;
        if (hasRoom() && !running.has(id) && !failed.has(id)) running.set(id, run(id, key));
      }
      // A job that finished while the list was read may be due again.
      if (finished !== finishedBefore) continue;
      if (running.size === 0) break;
      await Promise.race([...running.values(), sleep(LOOK_AGAIN_MS, null, { ref: false })]);
    }
  } finally {
    await Promise.all(running.values());
  }
}
