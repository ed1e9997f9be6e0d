import { and, eq, inArray, lte, sql } from 'drizzle-orm';
import { DAY, later } from '#contracts/platform/time.ts';
import { randomKey } from '../crypto.ts';
import type { Desk, Tx } from '../desk/desk.ts';
import type { Upload } from '../http/uploads.ts';
import { phrase } from '../languages/say.ts';
import { invalid, Refusal } from '../refusal.ts';
import { inDecodingTurn } from './decoding.ts';
import { areFilesHeld } from './hold.ts';
import { cleanImage, type CleanImage } from './images.ts';
import { previewKey } from './previews.ts';
import { files, isServed, type StoredFile, type TextKind } from './schema.ts';

interface Destination {
  brandId: number;
  /** The input that a refusal names. */
  field: string;
  /** Served with no signature, as a logo is. */
  isPublic?: boolean;
  forText?: TextKind;
  /** A further check or change, made on each image once it is clean, in its decoding turn. */
  prepare?: (image: CleanImage) => Promise<CleanImage>;
}

/** Uploads that arrive together may each pass, so a brand can go over by what is in flight. */
async function requireRoom(desk: Desk, bytes: number, { brandId, field }: Destination): Promise<void> {
  const [stored] = await desk.db
    .select({ bytes: sql`coalesce(sum(${files.bytes}), 0)`.mapWith(Number) })
    .from(files)
    .where(and(eq(files.brand_id, brandId), isServed(desk)));
  if ((stored?.bytes ?? 0) + bytes <= desk.config.limits.brandStorageBytes) return;
  throw new Refusal(413, 'storage_full', phrase('refusal.storageFull'), {
    field,
  });
}

async function storeOne(desk: Desk, { name, read }: Upload, key: string, to: Destination): Promise<void> {
  const { bytes, preview, format } = await inDecodingTurn(to.brandId, async () => {
    const image = await cleanImage(name, await read(), to.field);
    return to.prepare ? to.prepare(image) : image;
  });
  await requireRoom(desk, bytes.length, to);
  await desk.db.insert(files).values({
    key,
    brand_id: to.brandId,
    original_name: name,
    content_type: `image/${format}`,
    bytes: bytes.length,
    is_public: to.isPublic ?? false,
    for_text: to.forText,
    discard_at: later(desk.clock.now(), DAY),
  });
  await desk.files.put(key, bytes);
  await desk.files.put(previewKey(key), preview);
}

/**
 * Checks and stores images, before the transaction that will hold them. Unless that transaction calls
 * `keepFiles`, they are swept away, so a refusal or a crash leaves nothing behind.
 */
export async function storeImages(desk: Desk, uploads: Upload[], to: Destination): Promise<StoredFile[]> {
  const stored: StoredFile[] = [];
  for (const upload of uploads) {
    const key = randomKey();
    await storeOne(desk, upload, key, to).catch(async (error: unknown) => {
      // They would count against the brand's room for a day.
      if (error instanceof Refusal) await discardFiles(desk, stored);
      throw error;
    });
    stored.push({ key, originalName: upload.name });
  }
  return stored;
}

/** Like `storeImages`, for a call that takes exactly one. Returns its key. */
export async function storeImage(desk: Desk, uploads: Upload[], to: Destination): Promise<string> {
  const [stored] = await storeImages(desk, uploads, to);
  if (!stored) throw invalid(`Send an image in the multipart field "${to.field}".`, to.field);
  return stored.key;
}

async function setDiscardTime(
  { db }: Desk,
  which: { key: string }[],
  discard_at: Date | null,
): Promise<void> {
  const keys = which.map(({ key }) => key);
  if (keys.length > 0) await db.update(files).set({ discard_at }).where(inArray(files.key, keys));
}

export const keepFiles = (tx: Tx, which: { key: string }[]): Promise<void> => setDiscardTime(tx, which, null);

/** The files stop being served at once, and the next sweep removes their bytes. */
export const discardFiles = (desk: Desk, which: { key: string }[]): Promise<void> =>
  setDiscardTime(desk, which, desk.clock.now());

const FILES_PER_STEP = 100;

export async function discardFilesOf(desk: Desk, brandId: number): Promise<void> {
  const all = await desk.db.select({ key: files.key }).from(files).where(eq(files.brand_id, brandId));
  for (let at = 0; at < all.length; at += FILES_PER_STEP)
    await discardFiles(desk, all.slice(at, at + FILES_PER_STEP));
}

export async function sweepFiles(desk: Desk): Promise<void> {
  const due = await desk.db
    .select({ key: files.key })
    .from(files)
    .where(lte(files.discard_at, desk.clock.now()))
    .limit(1000);
  // Asked second, so a backup that begins later already sees these as discarded.
  if (due.length === 0 || (await areFilesHeld(desk))) return;
  for (const { key } of due) {
    await desk.files.remove(key);
    await desk.files.remove(previewKey(key));
    await desk.db.delete(files).where(eq(files.key, key));
  }
}
