import { promisify } from 'node:util';
import { deflateRaw, inflateRawSync } from 'node:zlib';
import { and, eq, inArray, notInArray } from 'drizzle-orm';
import { theRow } from '#server/platform/database/engine.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import type { SpooledUpload } from '#server/platform/http/uploads.ts';
import { deleteInSteps } from '#server/platform/jobs/delete-in-steps.ts';
import { conflict, invalid, type Refusal } from '#server/platform/refusal.ts';
import { checkingUtf8, guessEncoding, isOtherFile, utf16In } from './reader/encoding.ts';
import { importParts, imports, type ImportRow } from './schema.ts';

/** Small enough for its text to be short-lived garbage, which keeps an import's memory flat. */
export const PART_BYTES = 60 * 1024;
const PARTS_AT_ONCE = 16;

export const UNFINISHED: ImportRow['status'][] = ['uploading', 'waiting', 'running'];

export const fileIsGone = (): Refusal =>
  conflict('This file is no longer waiting to be imported. Upload it again.');

type Stored = Pick<ImportRow, 'parts' | 'encoding' | 'doubtful_part'>;

/** Copies an upload into the database, and notes its encoding on the way. */
export async function storeFile(
  { db }: Desk,
  { id, brand_id, source }: ImportRow,
  upload: SpooledUpload,
): Promise<Stored> {
  const stored: Stored = { parts: 0, encoding: 'utf-8', doubtful_part: null };
  const isUtf8 = checkingUtf8();
  const piece = Buffer.alloc(PART_BYTES);
  for (let from = 0; from < upload.bytes; from += PART_BYTES) {
    const part = await upload.readInto(piece, from);
    const position = stored.parts++;
    if (source !== 'archive') {
      if (position === 0 && isOtherFile(part))
        throw invalid(
          source === 'jsonl'
            ? 'This is not a JSON Lines file.'
            : 'This is not a CSV file. Open it in your spreadsheet, and save it as CSV.',
          'files',
        );
      if (position === 0) stored.encoding = utf16In(part) ?? 'utf-8';
      if (stored.encoding === 'utf-8' && !isUtf8(part))
        Object.assign(stored, { encoding: guessEncoding(part), doubtful_part: position });
    }
    const content = (await promisify(deflateRaw)(part, { level: 1 })).toString('base64');
    await db.insert(importParts).values({ import_id: id, brand_id, position, content });
  }
  return stored;
}

export async function readPart({ db }: Desk, importId: number, position: number): Promise<Buffer> {
  const found = await db
    .select({ content: importParts.content })
    .from(importParts)
    .where(and(eq(importParts.import_id, importId), eq(importParts.position, position)));
  if (found.length === 0) throw fileIsGone();
  return inflateRawSync(Buffer.from(theRow(found).content, 'base64'));
}

export async function* readParts(
  desk: Desk,
  { id, parts }: ImportRow,
  onProgress?: (fraction: number) => void,
): AsyncGenerator<Buffer> {
  for (let position = 0; position < parts; position++) {
    onProgress?.(position / parts);
    yield await readPart(desk, id, position);
  }
}

/** Removes the file of every import that is over, in short statements. */
export async function removeSpentFiles(desk: Desk): Promise<void> {
  const unfinished = desk.db
    .select({ id: imports.id })
    .from(imports)
    .where(inArray(imports.status, UNFINISHED));
  await deleteInSteps(desk, importParts, notInArray(importParts.import_id, unfinished), PARTS_AT_ONCE);
}
