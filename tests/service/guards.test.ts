// Sweeps every command and control, so that one which is added later is covered too.
import { expect, test } from 'vitest';
import { COMMANDS } from '../../commands/index.js';
import { Router } from '../../src/interaction/router.js';
import { ENGLISH, openCommunity } from '../support/community.js';
import { dump } from '../support/dump.js';

const SAMPLES = { string: 'edict', member: 'ben', file: '1' };
const ARGUMENTS = { practice: ':standard:5' };

const handlers = COMMANDS.flatMap(({ path, requires, options, answers, controls = [] }) => {
  const required = Object.entries(options).filter(([, spec]) => spec.required);
  const values = Object.fromEntries(required.map(([name, spec]) => [name, spec.choices?.[0] ?? SAMPLES[spec.type]]));
  return [
    { name: path, path, requires, answers, input: { type: 'command', path, options: values } },
    ...controls.map((control) => ({
      name: `the control ${control.name}`,
      path,
      requires: control.requires ?? requires,
      answers: control.answers,
      input: {
        type: 'control',
        id: control.name + (ARGUMENTS[control.name] ?? ''),
        fields: { word: 'edict' },
        onPrivateMessage: true,
      },
    })),
  ];
});

/** Sends a handler's request, and returns the reply after checking that nothing but a receipt was stored. */
async function sendInVain({ router, database }, member, { input }) {
  const before = { ...(await dump(database)), receipts: [] };
  const { reply } = await router.route(member.request(input)).run();
  expect({ ...(await dump(database)), receipts: [] }).toEqual(before);
  return reply;
}

test('all of /wordle-admin requires a manager, and nothing else does', () => {
  expect(handlers.filter(({ path, requires }) => path.startsWith('wordle-admin') !== (requires === 'manager'))).toEqual(
    [],
  );
});

test('whatever requires a manager refuses anyone else, and changes nothing', async () => {
  const community = await openCommunity('sqlite');
  const friend = community.member('ada', { scope: 'other-dm' });
  await community.ben.start();
  for (const handler of handlers.filter(({ requires }) => requires === 'manager')) {
    const inServer = await sendInVain(community, community.ada, handler);
    expect(inServer, handler.name).toMatchObject({
      visibility: 'private',
      text: ENGLISH('refusal-needs-manage-server'),
    });
    expect((await sendInVain(community, friend, handler)).text, handler.name).toBe(ENGLISH('refusal-nobody-manages'));
  }
});

test('a barred member is refused wherever a player is required, and can start or play no game by anything else', async () => {
  const community = await openCommunity('sqlite');
  const { ada, ben, boss, router, database } = community;
  await ben.start();
  await boss.admin('member', { member: 'ada', action: 'bar' });
  const { games, races } = await dump(database);
  for (const handler of handlers.filter(({ answers }) => answers !== 'form')) {
    if (handler.requires !== 'player') await router.route(ada.request(handler.input)).run();
    else expect((await sendInVain(community, ada, handler)).text, handler.name).toBe(ENGLISH('refusal-barred'));
  }
  expect(await dump(database)).toMatchObject({ games, races });
});

test('two controls cannot have one name, or the second would take over the first with its own requirement', () => {
  const impostor = { path: 'wordle impostor', requires: 'anyone', controls: [{ name: 'solo' }] };
  expect(() => new Router([...COMMANDS, impostor], {}, () => {})).toThrow('Two controls are named solo.');
});
