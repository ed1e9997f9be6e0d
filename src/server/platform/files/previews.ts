import { buffer } from 'node:stream/consumers';
import { and, eq } from 'drizzle-orm';
import type { Desk } from '../desk/desk.ts';
import { StorageError } from '../storage/file-store.ts';
import { inDecodingTurn, shrink } from './decoding.ts';
import { png } from './formats/png.ts';
import { files, isServed } from './schema.ts';

/** More than twice the size at which a page shows it. The whole image is kept in it, and so read. */
const SIZE = { width: 400, height: 400, fit: 'inside' } as const;

export const previewKey = (key: string): string => `${key}.preview`;

/** Call it in a decoding turn. */
export const makePreview = (bytes: Buffer): Promise<Buffer> => shrink(bytes, SIZE, 'webp');

export const typeOfPreview = (preview: Buffer): string =>
  png.signature.test(preview.toString('hex', 0, 8)) ? 'image/png' : 'image/webp';

async function storedPreview(desk: Desk, key: string): Promise<Buffer | undefined> {
  const content = await desk.files.read(previewKey(key)).catch((error: unknown) => {
    if (!(error instanceof StorageError && error.isMissing)) throw error;
  });
  const preview = content && (await buffer(content));
  // On disk, a file is there before its bytes are.
  return preview?.length ? preview : undefined;
}

async function addPreview(desk: Desk, key: string, brandId: number): Promise<Buffer> {
  const preview = await inDecodingTurn(brandId, async () =>
    makePreview(await buffer(await desk.files.read(key))),
  );
  await desk.files
    .put(previewKey(key), preview)
    .catch((err: unknown) => desk.log.warn({ err }, 'A preview could not be stored'));
  // The image may have been erased and swept meanwhile.
  if ((await desk.db.$count(files, and(eq(files.key, key), isServed(desk)))) === 0)
    await desk.files.remove(previewKey(key));
  return preview;
}

const beingAdded = new Map<string, Promise<Buffer>>();

/** Backups hold no previews, and older versions made none, so one that is missing is made now. */
export async function previewOf(desk: Desk, key: string, brandId: number): Promise<Buffer> {
  const stored = beingAdded.has(key) ? undefined : await storedPreview(desk, key);
  if (stored) return stored;
  const adding = beingAdded.get(key) ?? addPreview(desk, key, brandId).finally(() => beingAdded.delete(key));
  beingAdded.set(key, adding);
  return adding;
}
