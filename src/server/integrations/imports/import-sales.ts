import { and, eq, sql } from 'drizzle-orm';
import { IMPORT_LIMITS } from '#contracts/integrations/imports/rules.ts';
import { plural } from '#contracts/platform/text.ts';
import { recordSales } from '#server/commerce/sales/record-sales.ts';
import { transact, type Desk } from '#server/platform/desk/desk.ts';
import { invalid } from '#server/platform/refusal.ts';
import { endImports } from './life-cycle.ts';
import { openTable } from './reader/table.ts';
import { imports, type ImportRow } from './schema.ts';
import { readParts } from './stored-file.ts';
import { formatOf, SALE_HEADINGS } from './sale-rows/formats.ts';
import { saleReader, type Outcome } from './sale-rows/read-sale.ts';

/** Everyone waits for a transaction of the embedded database. On a server, only this brand's other sales do. */
const ROWS_PER_STEP = { embedded: 100, server: 500 };

type Step = { format: string; outcomes: Outcome[]; last_line: number; progress: number };

/** The sales and the place in the file commit together, so a crash neither loses nor recounts a row. */
function saveStep(
  desk: Desk,
  { id, brand_id }: ImportRow,
  { format, outcomes, ...place }: Step,
): Promise<void> {
  return transact(desk, async (tx) => {
    const [before] = await tx.db
      .select({ unreadable: imports.unreadable, last_line: imports.last_line })
      .from(imports)
      .where(and(eq(imports.id, id), eq(imports.status, 'running')))
      .for('no key update');
    if (!before || before.last_line >= place.last_line) return;
    const sales = outcomes.flatMap(({ sale }) => sale ?? []);
    const problems = outcomes.flatMap(({ problem }) => problem ?? []);
    const named = problems.slice(0, Math.max(0, IMPORT_LIMITS.problems - before.unreadable));
    // A foreign key's check that was planned for a small table would go on reading all of it.
    await tx.db.execute(sql`discard plans`);
    const recorded = await recordSales(tx, brand_id, { source: 'csv', format }, sales);
    const added = recorded.filter(({ isNew }) => isNew).length;
    await tx.db
      .update(imports)
      .set({
        ...place,
        added: sql`${imports.added} + ${added}`,
        known: sql`${imports.known} + ${sales.length - added}`,
        left_out: sql`${imports.left_out} + ${outcomes.length - sales.length - problems.length}`,
        unreadable: before.unreadable + problems.length,
        problems:
          named.length > 0 ? sql`${imports.problems} || ${JSON.stringify(named)}::text::jsonb` : undefined,
      })
      .where(eq(imports.id, id));
  });
}

/** Imports what is left of a file, and pauses after each step. Rows that are done are read again, to number equal ones. */
export async function* importSales(desk: Desk, file: ImportRow): AsyncGenerator<void> {
  const choices = file.choices ?? {};
  let progress = 0;
  const pieces = (): AsyncIterable<Buffer> => readParts(desk, file, (fraction) => (progress = fraction));
  const table = await openTable(pieces, choices.encoding ?? file.encoding, SALE_HEADINGS);
  const [format, read] = [formatOf(table.headings), saleReader(table.headings, choices, desk.clock.now())];
  const stepSize = ROWS_PER_STEP[desk.config.databaseUrl ? 'server' : 'embedded'];
  const outcomes: Outcome[] = [];
  let [count, last_line] = [0, 0];
  const save = async (): Promise<void> => {
    if (outcomes.length > 0)
      await saveStep(desk, file, { format, outcomes: outcomes.splice(0), last_line, progress });
  };

  for await (const rows of table.rows()) {
    for (const row of rows) {
      if (count === IMPORT_LIMITS.rows) {
        await save();
        throw invalid(
          `A file can hold ${plural(count, 'row')}. Import those from line ${row.line} on as another.`,
        );
      }
      const outcome = read(row);
      last_line = row.line;
      if (last_line > file.last_line) outcomes.push(outcome);
      if (++count % stepSize === 0) yield await save();
    }
  }
  await save();
  await endImports(desk, eq(imports.id, file.id), { status: 'done', progress: 1 });
}
