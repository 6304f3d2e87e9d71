import { spawnSync } from 'node:child_process';
import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readFormat } from '../../src/storage/maintenance/read-format.js';
import { adviceOn } from '../../src/storage/postgres/advice.js';
import { newLocation } from '../support/databases.js';
import { CAN_RUN_PGBOUNCER, putBehindPgBouncer } from '../support/pgbouncer.js';
import { runProgram } from '../support/program.js';
import { scratchFolder } from '../support/scratch.js';

const OK = /^ok/;

/** A database that takes only TLS, under a certificate for `name` that it signed itself. */
async function openTlsOnly(name: string) {
  const folder = scratchFolder();
  const [key, certificate] = [join(folder, 'key.pem'), join(folder, 'ca.pem')];
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=${name} -addext subjectAltName=DNS:${name}`;
  spawnSync('openssl', [...request.split(' '), '-keyout', key, '-out', certificate]);
  // PgBouncer may run as another user.
  for (const path of [folder, key]) chmodSync(path, 0o755);
  const moreSettings = `client_tls_sslmode = require\nclient_tls_key_file = ${key}\nclient_tls_cert_file = ${certificate}`;
  const url = await putBehindPgBouncer((await newLocation('postgres')).url, { moreSettings });
  return { url: url.replace('127.0.0.1', 'localhost'), certificate };
}

/** "ok", or the message that `doctor` and the bot show when they cannot connect. */
const tryUrl = (url: string) =>
  readFormat({ dialect: 'postgres', url }).then(
    () => 'ok',
    ({ message }) => message,
  );

async function diagnose(dotEnv: string) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, '.env'), dotEnv);
  return /^\w+ +Database: .*/m.exec((await runProgram(['doctor'], { cwd })).stdout)[0];
}

describe.runIf(CAN_RUN_PGBOUNCER && spawnSync('openssl', ['version']).status === 0)('TLS', () => {
  test('each failure names what to add to the URL, and adding it works', async () => {
    const { url, certificate } = await openTlsOnly('localhost');
    const secure = `${url}?sslmode=verify-full`;
    expect(await tryUrl(url)).toContain('add sslmode=verify-full');
    expect(await tryUrl(secure)).toContain('add sslrootcert=');
    expect(await tryUrl(`${secure}&sslrootcert=none.pem`)).toMatch(/none\.pem.*Mend the path/);
    expect(await tryUrl(`${secure}&sslrootcert=system`)).toContain('Take sslrootcert=system out');
    expect(await tryUrl(`${secure}&sslrootcert=${certificate}`)).toMatch(OK);
  });

  test('a certificate for another name can be checked by its authority alone', async () => {
    const { url, certificate } = await openTlsOnly('db.test');
    const advice = await tryUrl(`${url}?sslmode=verify-full&sslrootcert=${certificate}`);
    const [query] = /uselibpqcompat\S+/.exec(advice);
    expect(await tryUrl(`${url}?${query.replace('<file>', certificate)}`)).toMatch(OK);
  });

  test('PGSSLMODE in .env is obeyed', async () => {
    const { url } = await openTlsOnly('localhost');
    expect(await diagnose(`DATABASE_URL=${url}\nPGSSLMODE=no-verify`)).toMatch(OK);
    const plain = await putBehindPgBouncer((await newLocation('postgres')).url);
    expect(await diagnose(`DATABASE_URL=${plain}\nPGSSLMODE=Require`)).toContain('sslmode=disable');
  });
});

test("PostgreSQL's own demand for TLS is recognized too", () => {
  const refusal = new Error('no pg_hba.conf entry for host "127.0.0.1", user "bot", database "wordle", no encryption');
  expect(adviceOn(refusal)).toContain('sslmode=verify-full');
});
