import { and, eq, gt, inArray, isNull, like, or, sql } from 'drizzle-orm';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import type { Versions } from '#contracts/platform/versions.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import { publicFileUrl, signedFileUrl } from '#server/platform/files/links.ts';
import { files, type TextKind } from '#server/platform/files/schema.ts';
import { discardFiles, keepFiles, storeImage } from '#server/platform/files/store.ts';
import type { Upload } from '#server/platform/http/uploads.ts';
import { invalid } from '#server/platform/refusal.ts';

const IMAGE = /<img src="\/api\/files\/([0-9a-f]{32})"/g;

export interface TextPlace {
  brandId: number;
  kind: TextKind;
}

export function imageKeys(cleanedHtml: string): string[] {
  return [...new Set(Array.from(cleanedHtml.matchAll(IMAGE), ([, key = '']) => key))];
}

/** An FAQ's images are public. An article's need a signature, so they get their addresses as it is read. */
function imageUrl(desk: Desk, kind: TextKind, key: string): string {
  return kind === 'faq' ? publicFileUrl(key) : signedFileUrl(desk, key);
}

export function withSignedImages(desk: Desk, cleanedHtml: string): string {
  return cleanedHtml.replace(
    IMAGE,
    (_match, key: string) => `<img src="${signedFileUrl(desk, key).replace('&', '&amp;')}"`,
  );
}

/** For a reader of the portal. These addresses last only as long as the article is published. */
export function withPublishedImages(cleanedHtml: string, articleId: number): string {
  return cleanedHtml.replace(
    IMAGE,
    (_match, key: string) => `<img src="${publicFileUrl(key)}?article=${articleId}"`,
  );
}

/** Returns the address to put in the text. */
export async function uploadImage(
  desk: Desk,
  { brandId, kind }: TextPlace,
  uploads: Upload[],
): Promise<string> {
  const to = { brandId, field: 'image', isPublic: kind === 'faq', forText: kind };
  return imageUrl(desk, kind, await storeImage(desk, uploads, to));
}

/** Keeps the images of a text that is being saved. It may hold only those uploaded for its brand and kind. */
export async function holdImages(
  tx: Tx,
  { brandId, kind }: TextPlace,
  keys: string[],
  field: string,
): Promise<void> {
  if (keys.length === 0) return;
  const found = await tx.db
    .select({ key: files.key })
    .from(files)
    .where(
      and(
        inArray(files.key, keys),
        eq(files.brand_id, brandId),
        eq(files.for_text, kind),
        or(isNull(files.discard_at), gt(files.discard_at, tx.clock.now())),
      ),
    );
  if (found.length < keys.length) {
    throw invalid(
      'An image in this text is gone or belongs elsewhere. Remove it and upload it again.',
      field,
    );
  }
  await keepFiles(tx, found);
}

/** Where the texts of one kind are kept. */
interface TextTable {
  table: PgTable & { brand_id: PgColumn; versions: PgColumn };
  column: PgColumn;
}

/** Call it once a text is changed or deleted. An image can be copied between texts, so it asks all of the brand's. */
export async function releaseImages(
  tx: Tx,
  { table, column }: TextTable,
  former: { brand_id: number; versions: Versions },
  formerHtml: string,
): Promise<void> {
  const translations = Object.values(former.versions).map((version) => version[column.name] ?? '');
  for (const key of imageKeys([formerHtml, ...translations].join(''))) {
    const holds = and(
      eq(table.brand_id, former.brand_id),
      like(sql`${column} || ${table.versions}::text`, `%${key}%`),
    );
    if ((await tx.db.$count(table, holds)) === 0) await discardFiles(tx, [{ key }]);
  }
}
