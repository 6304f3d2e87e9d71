import { createPublicKey, verify, type KeyObject } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { MINUTE } from '../../game/calendar.js';
import { Failure } from '../../support/failure.js';

/** Receipts are kept for an hour, so a request that is replayed within this time still acts only once. */
const TOLERANCE_MS = 5 * MINUTE;

export function readKey(hex: string): KeyObject {
  if (!/^[\da-f]{64}$/i.test(hex)) throw new Failure('Discord gave no public key for the application.');
  const x = Buffer.from(hex, 'hex').toString('base64url');
  return createPublicKey({ format: 'jwk', key: { kty: 'OKP', crv: 'Ed25519', x } });
}

export function checkSignature(
  key: KeyObject,
  { 'x-signature-ed25519': signature, 'x-signature-timestamp': timestamp }: IncomingHttpHeaders,
  body: Buffer,
  now: number,
): 'good' | 'bad' | 'stale' {
  if (typeof signature !== 'string' || typeof timestamp !== 'string' || !/^[\da-f]{128}$/i.test(signature))
    return 'bad';
  if (!verify(null, Buffer.concat([Buffer.from(timestamp), body]), key, Buffer.from(signature, 'hex'))) return 'bad';
  return Math.abs(now - 1000 * Number(timestamp)) <= TOLERANCE_MS ? 'good' : 'stale';
}
