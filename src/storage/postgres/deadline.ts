import { OutcomeUnknown, type Job } from '../database.js';

/**
 * Fails a job at its deadline, whether it is then waiting for its turn, a connection, a lock or an answer. Its batch
 * goes on for the sake of the others: without the job if that has not begun, and otherwise perhaps to a commit.
 */
export function failingAtDeadline(job: Job): Job {
  let begun = false;
  let overdue = false;
  const timer = setTimeout(
    () => {
      overdue = true;
      job.reject(
        begun
          ? new OutcomeUnknown('PostgreSQL did not finish in time.')
          : new Error('Timed out waiting for a lock, or for PostgreSQL to answer.'),
      );
    },
    // Node keeps a list of timers for each distinct delay.
    Math.ceil(job.deadline - performance.now()),
  );

  return {
    deadline: job.deadline,
    async run(tx) {
      if (overdue) return () => undefined;
      begun = true;
      const deliver = await job.run(tx);
      return () => {
        clearTimeout(timer);
        deliver();
      };
    },
    reject(error) {
      clearTimeout(timer);
      job.reject(error);
    },
  };
}
