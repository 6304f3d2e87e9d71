// Discord's other way of delivering interactions: signed requests to the application's endpoint.
import { generateKeyPairSync, sign } from 'node:crypto';
import { Agent, request } from 'undici';

export class Endpoint {
  /** The portal's Interactions Endpoint URL. While it is set, the gateway carries no interactions. */
  url: string | null = null;
  readonly #keys = generateKeyPairSync('ed25519');
  readonly #agent = new Agent();

  constructor(readonly clock: () => number) {}

  get publicKey() {
    return Buffer.from(this.#keys.publicKey.export({ format: 'jwk' }).x!, 'base64url').toString('hex');
  }

  sign(body: string, at = this.clock()) {
    const timestamp = String(Math.floor(at / 1000));
    const signature = sign(null, Buffer.from(timestamp + body), this.#keys.privateKey).toString('hex');
    return { 'x-signature-timestamp': timestamp, 'x-signature-ed25519': signature };
  }

  async post(body: string, headers: Record<string, string> = this.sign(body)) {
    const response = await request(this.url!, {
      method: 'POST',
      body,
      headers: { 'content-type': 'application/json', ...headers },
      dispatcher: this.#agent,
    });
    return { status: response.statusCode, text: await response.body.text() };
  }

  close() {
    return this.#agent.destroy();
  }
}
