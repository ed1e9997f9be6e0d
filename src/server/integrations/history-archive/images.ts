import { LIMITS } from '#contracts/platform/limits.ts';
import { imageKeys } from '#server/content/rich-text/images.ts';
import type { StoredFile, TextKind } from '#server/platform/files/schema.ts';
import { storeImage } from '#server/platform/files/store.ts';
import type { Upload } from '#server/platform/http/uploads.ts';
import { invalid, Refusal } from '#server/platform/refusal.ts';
import type { Warn } from '../history-entries/entries.ts';
import type { Archive } from './open-archive.ts';

/** Release 0.1.0 could store an image larger than it came. */
const MAX_BYTES = 5 * LIMITS.imageBytes;

/** Has `store` take an image as it would an upload, and returns its new key. One that is refused costs only itself. */
export async function bringImage(
  { zip }: Archive,
  key: string,
  name: string,
  warn: Warn,
  store: (uploads: Upload[]) => Promise<string>,
): Promise<string | undefined> {
  try {
    if ((zip.sizeOf(key) ?? Infinity) > MAX_BYTES)
      throw invalid('It is missing from the archive, or too large.');
    const bytes = await zip.read(key);
    return await store([{ name, digest: key, read: () => Promise.resolve(bytes) }]);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    warn(`An image was left out. ${error.message.replace(name, 'It')}`);
    return undefined;
  }
}

export async function bringFiles(archive: Archive, files: StoredFile[], warn: Warn): Promise<StoredFile[]> {
  const brought: StoredFile[] = [];
  for (const { key: old, originalName } of files) {
    const to = { brandId: archive.brandId, field: 'files' };
    const key = await bringImage(archive, old, originalName, warn, (uploads) =>
      storeImage(archive.desk, uploads, to),
    );
    if (key) brought.push({ key, originalName });
  }
  return brought;
}

/** An FAQ or an article with the images of all its versions stored here. Cleaning drops one that was refused. */
export async function withImages(
  archive: Archive,
  row: Record<string, unknown>,
  kind: TextKind,
  warn: Warn,
): Promise<Record<string, unknown>> {
  let json = JSON.stringify(row);
  for (const old of imageKeys(json.replaceAll('\\"', '"'))) {
    const to = { brandId: archive.brandId, field: 'image', isPublic: kind === 'faq', forText: kind };
    const key = await bringImage(archive, old, 'image', warn, (uploads) =>
      storeImage(archive.desk, uploads, to),
    );
    json = json.replaceAll(old, key ?? '');
  }
  return JSON.parse(json) as Record<string, unknown>;
}
