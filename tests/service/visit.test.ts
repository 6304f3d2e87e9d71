import { expect, test } from 'vitest';
import { defineCommand } from '../../src/interaction/command.js';
import { privately } from '../../src/interaction/draft.js';
import { Router } from '../../src/interaction/router.js';
import { ENGLISH, openCommunity } from '../support/community.js';
import { DIALECTS } from '../support/databases.js';

test.for(DIALECTS)('on %s, a handler that acts twice gets its reply, and a repeat acts no more', async (dialect) => {
  const { service, ada, errors } = await openCommunity(dialect);
  let actions = 0;
  const twice = defineCommand({
    path: 'wordle twice',
    options: {},
    answers: 'private',
    async run({ visit }) {
      const results = [await visit.act(() => ++actions), await visit.act(() => ++actions)];
      return privately(() => ({ text: results.join() }));
    },
  });
  const router = new Router([twice], { service, translator: ENGLISH }, (error) => errors.push(error));
  const request = ada.request({ type: 'command', path: twice.path, options: {} });

  expect(await router.route(request).run()).toMatchObject({ outcome: 'answered', reply: { text: '1,2' } });
  expect(await router.route(request).run()).toEqual({ outcome: 'duplicate' });
  expect(actions).toBe(2);
});

test('work across servers refuses a barred member, if its command requires a player', async () => {
  const { service, ada, ben, boss, errors } = await openCommunity('sqlite');
  await boss.admin('member', { member: 'ada', action: 'bar' });
  const served = [];
  const everywhere = defineCommand({
    path: 'wordle everywhere',
    requires: 'player',
    answers: 'private',
    async run({ visit, caller }) {
      await visit.actEverywhere(() => served.push(caller.memberId));
      return privately(() => ({ text: 'Done' }));
    },
  });
  const router = new Router([everywhere], { service, translator: ENGLISH }, (error) => errors.push(error));
  const send = (member) => router.route(member.request({ type: 'command', path: everywhere.path, options: {} })).run();

  expect((await send(ada)).reply.text).toBe(ENGLISH('refusal-barred'));
  expect((await send(ben)).reply.text).toBe('Done');
  expect(served).toEqual(['ben']);
});
