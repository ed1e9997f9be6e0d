import { createHmac, randomBytes } from 'node:crypto';
import { SECOND } from '#contracts/platform/time.ts';

// The Standard Webhooks scheme, so that a receiver can check it with a library in any language.

const SECRET_PREFIX = 'whsec_';

export const newSecret = (): string => SECRET_PREFIX + randomBytes(24).toString('base64');

/** With a signature under each secret, of which a receiver needs to match one. */
export function signatureHeaders(
  secrets: string[],
  id: string,
  now: Date,
  body: string,
): Record<string, string> {
  const timestamp = String(Math.floor(now.getTime() / SECOND));
  const signatures = secrets.map((secret) => {
    const key = Buffer.from(secret.slice(SECRET_PREFIX.length), 'base64');
    return `v1,${createHmac('sha256', key).update(`${id}.${timestamp}.${body}`).digest('base64')}`;
  });
  return { 'webhook-id': id, 'webhook-timestamp': timestamp, 'webhook-signature': signatures.join(' ') };
}
