import { and, eq, sql } from 'drizzle-orm';
import type { Problem } from '#contracts/integrations/imports/reading.ts';
import { IMPORT_LIMITS } from '#contracts/integrations/imports/rules.ts';
import { plural } from '#contracts/platform/text.ts';
import { transact, type Desk, type Tx } from '#server/platform/desk/desk.ts';
import { invalid, Refusal } from '#server/platform/refusal.ts';
import { imports, rejectedRows, type ImportRow } from './schema.ts';

export interface StepCounts {
  added: number;
  known: number;
  left_out?: number;
  /** Those with `cells` can be downloaded afterwards. */
  problems: (Problem & { cells?: string[] })[];
}

/** A step's work and the place in the file commit together, so a crash neither loses nor recounts a row. */
export function commitStep(
  desk: Desk,
  { id, brand_id }: ImportRow,
  place: Pick<ImportRow, 'last_line' | 'progress'>,
  work: (tx: Tx) => Promise<StepCounts>,
): Promise<void> {
  return transact(desk, async (tx) => {
    const [before] = await tx.db
      .select({ unreadable: imports.unreadable, last_line: imports.last_line })
      .from(imports)
      .where(and(eq(imports.id, id), eq(imports.status, 'running')))
      .for('no key update');
    if (!before || before.last_line >= place.last_line) return;
    const { added, known, left_out = 0, problems } = await work(tx);

    const created_at = tx.clock.now();
    const rejected = problems.flatMap(({ cells, ...problem }) =>
      cells ? { ...problem, cells, import_id: id, brand_id, created_at } : [],
    );
    if (rejected.length > 0) await tx.db.insert(rejectedRows).values(rejected);
    const named = problems
      .slice(0, Math.max(0, IMPORT_LIMITS.problems - before.unreadable))
      .map(({ line, reason }) => ({ line, reason }));
    await tx.db
      .update(imports)
      .set({
        ...place,
        added: sql`${imports.added} + ${added}`,
        known: sql`${imports.known} + ${known}`,
        left_out: sql`${imports.left_out} + ${left_out}`,
        unreadable: before.unreadable + problems.length,
        problems:
          named.length > 0 ? sql`${imports.problems} || ${JSON.stringify(named)}::text::jsonb` : undefined,
      })
      .where(eq(imports.id, id));
  });
}

/** A foreign key's check that was planned for a small table would go on reading all of it. */
export async function planAnew({ db }: Tx): Promise<void> {
  await db.execute(sql`discard plans`);
}

export async function countRemoved({ db }: Tx, { id }: ImportRow, removed: number): Promise<void> {
  await db
    .update(imports)
    .set({
      removed: sql`${imports.removed} + ${removed}`,
      progress: sql`least(1, (${imports.removed} + ${removed})::real / greatest(1, ${imports.added}))`,
    })
    .where(eq(imports.id, id));
}

interface StepSizes {
  embedded: number;
  server: number;
}

export const stepSizeOn = ({ config }: Desk, { embedded, server }: StepSizes): number =>
  config.databaseUrl ? server : embedded;

export const tooManyRows = (line: number): Refusal =>
  invalid(
    `A file can hold ${plural(IMPORT_LIMITS.rows, 'row')}. Import those from line ${line} on as another.`,
  );
