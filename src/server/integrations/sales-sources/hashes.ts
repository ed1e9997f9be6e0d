import { createHash } from 'node:crypto';
import type { SourceKind } from '#contracts/integrations/sales-sources/rules.ts';
import { sameSecret } from '#server/platform/crypto.ts';
import type { NoticeRow } from './schema.ts';

export const HASH_HEADERS: Record<SourceKind, string> = {
  marketplace: 'x-ans-verify-hash',
  caspervend: 'x-casper-webhook-verify-hash',
};

export const sha1 = (data: string | Buffer): string => createHash('sha1').update(data).digest('hex');

export function isSignedWith(
  salt: string,
  { kind, raw, digest, hash }: Pick<NoticeRow, 'kind' | 'raw' | 'digest' | 'hash'>,
): boolean {
  // Node hands over an address with one character for each byte.
  const signed =
    kind === 'marketplace'
      ? Buffer.concat([Buffer.from(raw, 'latin1'), Buffer.from(salt)])
      : `${digest}:${salt}`;
  return sameSecret(hash.toLowerCase(), sha1(signed));
}
