import { and, eq, gt, inArray, isNull, lte, ne, or, type SQL } from 'drizzle-orm';
import { HISTORY_LIMITS } from '#contracts/integrations/history/rules.ts';
import { IMPORT_LIMITS } from '#contracts/integrations/imports/rules.ts';
import { DAY, HOUR, later } from '#contracts/platform/time.ts';
import { recordAudit } from '#server/brands/audit-log/record.ts';
import { announceBrandChange } from '#server/brands/brand/announce.ts';
import { changeBrand, type ActingMember } from '#server/brands/brand/change-brand.ts';
import { theRow } from '#server/platform/database/engine.ts';
import { transact, type Desk, type Tx } from '#server/platform/desk/desk.ts';
import type { SpooledUpload } from '#server/platform/http/uploads.ts';
import { conflict, invalid } from '#server/platform/refusal.ts';
import { imports, rejectedRows, type ImportRow } from './schema.ts';
import { fileIsGone, removeSpentFiles, storeFile, UNFINISHED } from './stored-file.ts';

/** The job has work to do on these. */
export const UNDER_WAY: ImportRow['status'][] = ['running', 'undoing'];

type Ending = { status: 'done' | 'stopped' | 'failed'; error?: string; progress?: number };

/** Ends those of these imports that are unfinished, and removes their files. Returns how many that was. */
export function endImports(desk: Desk, which: SQL | undefined, ending: Ending): Promise<number> {
  return transact(desk, async (tx) => {
    const ended = await tx.db
      .update(imports)
      .set(ending)
      .where(and(which, inArray(imports.status, UNFINISHED)))
      .returning();
    for (const { brand_id, source, added, known } of ended) {
      await announceBrandChange(tx, brand_id, 'imports');
      // A history touches nearly all that a page shows.
      if (added + known > 0) await announceBrandChange(tx, brand_id, source === 'sales' ? 'sales' : 'access');
    }
    if (ended.length > 0) tx.afterCommit(removeSpentFiles);
    return ended.length;
  });
}

async function refuseWhileRunning({ db }: Tx, brandId: number): Promise<void> {
  if ((await db.$count(imports, and(eq(imports.brand_id, brandId), inArray(imports.status, UNDER_WAY)))) > 0)
    throw conflict('Another file is being imported. Wait until it is done, or stop it.');
}

/** A brand keeps one file at a time. One that `check` refuses leaves the waiting file in its place. */
export async function uploadFile(
  desk: Desk,
  caller: ActingMember,
  upload: SpooledUpload | undefined,
  source: ImportRow['source'],
  check: (file: ImportRow) => Promise<unknown>,
): Promise<ImportRow> {
  if (!upload) throw invalid('Send a file in the multipart field "files".', 'files');
  if (upload.bytes === 0) throw invalid('This file is empty.', 'files');
  const brand_id = caller.brand.id;
  const begun = await changeBrand(desk, caller, 'imports', async (tx) => {
    await refuseWhileRunning(tx, brand_id);
    const values = {
      brand_id,
      source,
      user_id: caller.user.id,
      bytes: upload.bytes,
      file_name: upload.name,
      created_at: tx.clock.now(),
    };
    return theRow(
      await tx.db
        .insert(imports)
        .values({ ...values, status: 'uploading' })
        .returning(),
    );
  });
  const isThis = eq(imports.id, begun.id);
  try {
    const stored = await storeFile(desk, begun, upload);
    await check({ ...begun, ...stored });
    return await changeBrand(desk, caller, 'imports', async (tx) => {
      await refuseWhileRunning(tx, brand_id);
      await endImports(tx, and(eq(imports.brand_id, brand_id), eq(imports.status, 'waiting')), {
        status: 'stopped',
      });
      const [waiting] = await tx.db
        .update(imports)
        .set({ ...stored, status: 'waiting' })
        .where(and(isThis, eq(imports.status, 'uploading')))
        .returning();
      if (!waiting) throw fileIsGone();
      return waiting;
    });
  } catch (error) {
    await endImports(desk, isThis, { status: 'failed' });
    await removeSpentFiles(desk);
    await desk.db.delete(imports).where(isThis);
    throw error;
  }
}

export function startImport(
  desk: Desk,
  caller: ActingMember,
  id: number,
  choices: ImportRow['choices'],
  headings: string[] = [],
): Promise<ImportRow> {
  return changeBrand(desk, caller, 'imports', async (tx, actor) => {
    await refuseWhileRunning(tx, actor.brand.id);
    const [started] = await tx.db
      .update(imports)
      .set({ status: 'running', choices, headings, user_id: caller.user.id })
      .where(and(eq(imports.id, id), eq(imports.status, 'waiting')))
      .returning();
    if (!started) throw fileIsGone();
    await recordAudit(
      tx,
      actor,
      started.source === 'sales' ? 'data.sales_imported' : 'data.history_imported',
      { name: started.file_name },
    );
    tx.events.emit({ type: 'import-started' });
    return started;
  });
}

export function stopImport(
  desk: Desk,
  caller: ActingMember,
  { id, file_name, choices }: ImportRow,
): Promise<void> {
  return changeBrand(desk, caller, 'imports', async (tx, actor) => {
    if ((await endImports(tx, eq(imports.id, id), { status: 'stopped' })) === 0)
      throw conflict('This import is already over.');
    if (choices) await recordAudit(tx, actor, 'data.import_stopped', { name: file_name });
  });
}

export function startUndoing(desk: Desk, caller: ActingMember, { id }: ImportRow): Promise<ImportRow> {
  return changeBrand(desk, caller, 'imports', async (tx, actor) => {
    await refuseWhileRunning(tx, actor.brand.id);
    const [undoing] = await tx.db
      .update(imports)
      .set({ status: 'undoing', progress: 0, error: null, user_id: caller.user.id })
      .where(
        and(
          eq(imports.id, id),
          inArray(imports.status, ['done', 'stopped', 'failed']),
          or(gt(imports.added, 0), and(eq(imports.source, 'archive'), gt(imports.last_line, 0))),
        ),
      )
      .returning();
    if (!undoing) throw conflict('This import has nothing to undo.');
    await recordAudit(tx, actor, 'data.import_undone', { name: undoing.file_name });
    tx.events.emit({ type: 'import-started' });
    return undoing;
  });
}

/** One that has failed can be undone again. */
export function endUndoing(desk: Desk, { id, brand_id }: ImportRow, error?: string): Promise<void> {
  return transact(desk, async (tx) => {
    await tx.db
      .update(imports)
      .set({ status: error ? 'failed' : 'undone', error, progress: 1 })
      .where(eq(imports.id, id));
    await announceBrandChange(tx, brand_id, 'access');
  });
}

/** For an erasure. Any file may name the customer, and would bring them back. */
export async function dropImportedFiles(tx: Tx, { brand_id }: { brand_id: number }): Promise<void> {
  const error = 'A customer was erased meanwhile, so the file was removed. Upload it again for the rest.';
  await endImports(tx, eq(imports.brand_id, brand_id), { status: 'stopped', error });
  await tx.db.delete(rejectedRows).where(eq(rejectedRows.brand_id, brand_id));
}

/** Removes files that nobody started, and any that a crash left behind. */
export async function sweepImports(desk: Desk): Promise<void> {
  const isOld = lte(imports.created_at, later(desk.clock.now(), -IMPORT_LIMITS.waitingHours * HOUR));
  await endImports(desk, and(isOld, ne(imports.status, 'running')), { status: 'stopped' });
  await removeSpentFiles(desk);
  await desk.db
    .delete(rejectedRows)
    .where(lte(rejectedRows.created_at, later(desk.clock.now(), -HISTORY_LIMITS.rejectedDays * DAY)));
  await desk.db.delete(imports).where(and(isOld, eq(imports.status, 'stopped'), isNull(imports.choices)));
}
