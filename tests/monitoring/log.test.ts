import { expect, test } from 'vitest';
import { createLog } from '../../src/monitoring/log.js';

test("the log blanks secrets, and leaves out an error's other fields", () => {
  const lines = [];
  const error = Object.assign(new Error('Bad token hunter2'), { code: 50035, url: '/webhooks/1/abc', detail: 'edict' });
  createLog('info', ['hunter2'], { write: (line) => lines.push(line) }).error({ err: error }, 'Failed.');
  expect(JSON.parse(lines[0]).err).toMatchObject({ code: 50035, message: 'Bad token [secret]' });
  expect(lines[0]).not.toMatch(/hunter2|webhooks|edict/);
});
