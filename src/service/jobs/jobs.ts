// The stored side of a job: claiming it, and recording how it fared. `src/jobs/job-runner.ts` has the overview.
import { findJob, listDueJobs, saveJob, scheduleJob, type JobKey } from '../../storage/queries/jobs.js';
import type { JobName, PauseReason } from '../../storage/schema.js';
import type { Context, ServerContext } from '../context.js';
import { audienceOf, type Audience } from '../server/servers.js';

export type { JobKey, JobName, PauseReason };

/** After `unknown` the message may or may not be in the channel; after `unsent` it is not. */
export type PostOutcome = 'done' | 'unsent' | 'unknown' | PauseReason;

/** A new post, a message to edit, or the reply to an interaction. Posts that share a key appear once. */
export type Destination =
  { channelId: string; postKey: string } | { channelId: string; messageId: string } | { replyKey: string };

export interface Delivery {
  outcome: PostOutcome | 'deleted';
  messageId?: string;
  threadId?: string;
}

interface Ending extends Delivery {
  outcome: Exclude<Delivery['outcome'], 'unsent' | 'unknown'>;
  to: Destination;
  wasRetry: boolean;
}

/** The steps of a kind of job that run in a transaction, under its server's lock. */
export interface JobSteps<Content> {
  name: JobName;
  /** How long a claim lasts. A job that has no clear outcome by then is run again. */
  leaseMs: number;
  /** How long after a run a change has to wait for the next. */
  gapMs: number;
  /** Finds what to send and where, or else when to look again. Null waits for a change. */
  prepare(
    context: ServerContext,
    subject: string,
  ): Promise<{ to: Destination; content: Content } | { nextAt: number | null }>;
  /** Records a delivery or a lasting refusal, and returns when to look again. */
  done(context: ServerContext, content: Content, ending: Ending): Promise<number | null>;
}

export interface JobClaim<Content> {
  key: JobKey;
  to: Destination;
  content: Content;
  leasedUntil: number;
  /** When an earlier try began that may or may not have reached the channel. */
  triedAt: number | null;
  audience: Audience;
}

export function listDue({ tx, now }: Context, kind: JobName, limit: number): Promise<JobKey[]> {
  return listDueJobs(tx, { kind, now, limit });
}

/** Leases a due job to the caller, who must then finish it. Null if another has it, or it has nothing to send. */
export async function claimJob<Content>(
  context: ServerContext,
  steps: JobSteps<Content>,
  key: JobKey,
): Promise<JobClaim<Content> | null> {
  const { tx, now } = context;
  const job = await findJob(tx, key);
  if (!job || job.dueAt === null || job.dueAt > now || job.leasedUntil > now) return null;
  const prepared = await steps.prepare(context, key.subject);
  if ('nextAt' in prepared) {
    saveJob(tx, { ...job, dueAt: prepared.nextAt, triedAt: null });
    return null;
  }
  const triedKey = 'postKey' in prepared.to ? prepared.to.postKey : '';
  // A try at another post says nothing of this one. One that format 2 made has no key, and may have been at any.
  const triedAt = (job.triedKey ?? triedKey) === triedKey ? job.triedAt : null;
  const leasedUntil = now + steps.leaseMs;
  saveJob(tx, {
    ...key,
    dueAt: leasedUntil,
    leasedUntil,
    freeAt: now + steps.gapMs,
    triedAt: triedAt ?? now,
    triedKey,
  });
  return { ...prepared, key, leasedUntil, triedAt, audience: audienceOf(context) };
}

export async function finishJob<Content>(
  context: ServerContext,
  steps: JobSteps<Content>,
  { key, to, content, leasedUntil, triedAt }: JobClaim<Content>,
  { outcome, messageId, threadId }: Delivery,
): Promise<void> {
  const isOver = outcome !== 'unsent' && outcome !== 'unknown';
  const nextAt = isOver
    ? await steps.done(context, content, { outcome, messageId, threadId, to, wasRetry: triedAt !== null })
    : leasedUntil;
  const { tx, now } = context;
  const job = await findJob(tx, key);
  if (job?.leasedUntil === leasedUntil) {
    // Only a change since the claim can have made it due before its lease ends.
    const changedAt = job.dueAt !== null && job.dueAt < leasedUntil ? job.dueAt : null;
    saveJob(tx, {
      ...job,
      dueAt: changedAt === null ? nextAt : Math.min(changedAt, nextAt ?? Infinity),
      leasedUntil: 0,
      triedAt: outcome === 'unknown' ? job.triedAt : isOver ? null : triedAt,
    });
  }
  // A run that outlasted its lease may have missed a change, or overwritten the edit of a later run.
  if (now >= leasedUntil) scheduleJob(tx, { ...key, dueAt: now });
}
