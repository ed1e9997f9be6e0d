import type { FileLink } from '#contracts/platform/fields.ts';
import { HOUR, SECOND } from '#contracts/platform/time.ts';
import { mac, sameSecret } from '../crypto.ts';
import type { Desk } from '../desk/desk.ts';
import type { StoredFile } from './schema.ts';

const signatureOf = (desk: Desk, key: string, expires: number): string =>
  mac(desk, 'file', `${key} ${expires}`).slice(0, 32);

export const publicFileUrl = (key: string): string => `/api/files/${key}`;

/**
 * An address for someone who may see the file. It lasts one to two hours, and stays the same within the
 * hour so that browsers can keep the image.
 */
export function signedFileUrl(desk: Desk, key: string): string {
  const expires = ((Math.floor(desk.clock.now().getTime() / HOUR) + 2) * HOUR) / SECOND;
  return `${publicFileUrl(key)}?expires=${expires}&signature=${signatureOf(desk, key, expires)}`;
}

export function fileLinks(desk: Desk, files: StoredFile[]): FileLink[] {
  return files.map(({ key, originalName }) => ({ url: signedFileUrl(desk, key), originalName }));
}

export function isSigned(
  desk: Desk,
  key: string,
  { expires = 0, signature = '' }: { expires?: number; signature?: string },
): boolean {
  return (
    expires * SECOND > desk.clock.now().getTime() && sameSecret(signature, signatureOf(desk, key, expires))
  );
}
