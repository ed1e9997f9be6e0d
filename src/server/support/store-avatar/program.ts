import { existsSync } from 'node:fs';
import type { Desk } from '#server/platform/desk/desk.ts';
import { packagePath, VERSION } from '#server/platform/package-root.ts';

export const PACKED_FILE = packagePath('dist', 'avatar', 'rezdesk-avatar.tgz');

/** A desk that runs from a clone has it only after `npm run avatar`. */
export const isProgramPacked = (): boolean => existsSync(PACKED_FILE);

/** The version is in the address because npx keeps what it has fetched. */
export function startCommand({ config: { publicUrl } }: Desk, brandId: number, code: string): string {
  const program = `${publicUrl}/api/store-avatar/${VERSION}/rezdesk-avatar.tgz`;
  return `npx --yes --allow-remote=all ${program} ${publicUrl}/brands/${brandId} ${code}`;
}
