import { and, desc, eq, isNotNull, ne, or, type SQL } from 'drizzle-orm';
import type { Desk } from '#server/platform/desk/desk.ts';
import { conflict, notFound } from '#server/platform/refusal.ts';
import { imports, type ImportRow } from './schema.ts';
import { fileIsGone } from './stored-file.ts';

const LISTED = 10;

type Imported = 'sales' | 'history';
const isOf = (brandId: number, of: Imported): SQL | undefined =>
  and(eq(imports.brand_id, brandId), (of === 'sales' ? eq : ne)(imports.source, 'sales'));

/** A file that was never started is listed only while it waits. */
export const listImports = ({ db }: Desk, brandId: number, of: Imported): Promise<ImportRow[]> =>
  db
    .select()
    .from(imports)
    .where(and(isOf(brandId, of), or(eq(imports.status, 'waiting'), isNotNull(imports.choices))))
    .orderBy(desc(imports.id))
    .limit(LISTED);

export async function requireImport(
  { db }: Desk,
  brandId: number,
  of: Imported,
  id: number,
): Promise<ImportRow> {
  const [found] = await db
    .select()
    .from(imports)
    .where(and(isOf(brandId, of), eq(imports.id, id)));
  if (!found) throw notFound('Import not found');
  return found;
}

export async function requireWaiting(
  desk: Desk,
  brandId: number,
  of: Imported,
  importId: number,
): Promise<ImportRow> {
  const file = await requireImport(desk, brandId, of, importId);
  if (file.choices) throw conflict('This import has already been started.');
  if (file.status !== 'waiting') throw fileIsGone();
  return file;
}
