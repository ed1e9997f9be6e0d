import { and, desc, eq, isNotNull, or } from 'drizzle-orm';
import type { Desk } from '#server/platform/desk/desk.ts';
import { notFound } from '#server/platform/refusal.ts';
import { imports, type ImportRow } from './schema.ts';

const LISTED = 10;

/** A file that was never started is listed only while it waits. */
export const listImports = ({ db }: Desk, brandId: number): Promise<ImportRow[]> =>
  db
    .select()
    .from(imports)
    .where(and(eq(imports.brand_id, brandId), or(eq(imports.status, 'waiting'), isNotNull(imports.choices))))
    .orderBy(desc(imports.id))
    .limit(LISTED);

export async function requireImport({ db }: Desk, brandId: number, id: number): Promise<ImportRow> {
  const [found] = await db
    .select()
    .from(imports)
    .where(and(eq(imports.brand_id, brandId), eq(imports.id, id)));
  if (!found) throw notFound('Import not found');
  return found;
}
