import { and, eq, inArray, isNull, lte, ne, type SQL } from 'drizzle-orm';
import type { SaleChoices } from '#contracts/integrations/imports/routes.ts';
import { IMPORT_LIMITS } from '#contracts/integrations/imports/rules.ts';
import { HOUR, later } from '#contracts/platform/time.ts';
import { recordAudit } from '#server/brands/audit-log/record.ts';
import { announceBrandChange } from '#server/brands/brand/announce.ts';
import { changeBrand, type ActingMember } from '#server/brands/brand/change-brand.ts';
import { theRow } from '#server/platform/database/engine.ts';
import { transact, type Desk, type Tx } from '#server/platform/desk/desk.ts';
import type { SpooledUpload } from '#server/platform/http/uploads.ts';
import { conflict } from '#server/platform/refusal.ts';
import { imports, type ImportRow } from './schema.ts';
import { fileIsGone, removeSpentFiles, storeFile, UNFINISHED } from './stored-file.ts';

type Ending = { status: 'done' | 'stopped' | 'failed'; error?: string; progress?: number };

/** Ends those of these imports that are unfinished, and removes their files. Returns how many that was. */
export function endImports(desk: Desk, which: SQL | undefined, ending: Ending): Promise<number> {
  return transact(desk, async (tx) => {
    const ended = await tx.db
      .update(imports)
      .set(ending)
      .where(and(which, inArray(imports.status, UNFINISHED)))
      .returning();
    for (const { brand_id, added, known } of ended) {
      await announceBrandChange(tx, brand_id, 'imports');
      if (added + known > 0) await announceBrandChange(tx, brand_id, 'sales');
    }
    if (ended.length > 0) tx.afterCommit(removeSpentFiles);
    return ended.length;
  });
}

async function refuseWhileRunning({ db }: Tx, brandId: number): Promise<void> {
  if ((await db.$count(imports, and(eq(imports.brand_id, brandId), eq(imports.status, 'running')))) > 0)
    throw conflict('Another file is being imported. Wait until it is done, or stop it.');
}

/** A brand keeps one file at a time. One that `check` refuses leaves the waiting file in its place. */
export async function uploadFile(
  desk: Desk,
  caller: ActingMember,
  upload: SpooledUpload,
  check: (file: ImportRow) => Promise<unknown>,
): Promise<ImportRow> {
  const brand_id = caller.brand.id;
  const begun = await changeBrand(desk, caller, 'imports', async (tx) => {
    await refuseWhileRunning(tx, brand_id);
    const values = { brand_id, file_name: upload.name, created_at: tx.clock.now() };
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
  choices: SaleChoices,
): Promise<ImportRow> {
  return changeBrand(desk, caller, 'imports', async (tx, actor) => {
    const [started] = await tx.db
      .update(imports)
      .set({ status: 'running', choices })
      .where(and(eq(imports.id, id), eq(imports.status, 'waiting')))
      .returning();
    if (!started) throw fileIsGone();
    await recordAudit(tx, actor, 'data.sales_imported', { name: started.file_name });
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

/** For an erasure. Any file may name the customer, and would bring them back. */
export async function dropImportedFiles(tx: Tx, { brand_id }: { brand_id: number }): Promise<void> {
  const error = 'A customer was erased meanwhile, so the file was removed. Upload it again for the rest.';
  await endImports(tx, eq(imports.brand_id, brand_id), { status: 'stopped', error });
}

/** Removes files that nobody started, and any that a crash left behind. */
export async function sweepImports(desk: Desk): Promise<void> {
  const isOld = lte(imports.created_at, later(desk.clock.now(), -IMPORT_LIMITS.waitingHours * HOUR));
  await endImports(desk, and(isOld, ne(imports.status, 'running')), { status: 'stopped' });
  await removeSpentFiles(desk);
  await desk.db.delete(imports).where(and(isOld, eq(imports.status, 'stopped'), isNull(imports.choices)));
}
