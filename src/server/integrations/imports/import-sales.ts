import { eq } from 'drizzle-orm';
import type { SaleChoices } from '#contracts/integrations/imports/routes.ts';
import { IMPORT_LIMITS } from '#contracts/integrations/imports/rules.ts';
import { recordSales } from '#server/commerce/sales/record-sales.ts';
import type { Way } from '#server/commerce/sales/report-keys.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { readerWithHistory, refuseCountedBefore, wayOfFile, type ReadRow } from './earlier-readings.ts';
import { endImports } from './life-cycle.ts';
import { openTable } from './reader/table.ts';
import { SALE_HEADINGS } from './sale-rows/formats.ts';
import { imports, type ImportRow } from './schema.ts';
import { commitStep, planAnew, stepSizeOn, tooManyRows } from './steps.ts';
import { readParts } from './stored-file.ts';

/** Everyone waits for a transaction of the embedded database. On a server, only this brand's other sales do. */
const ROWS_PER_STEP = { embedded: 100, server: 500 };

type Step = { way: Way; outcomes: ReadRow[]; last_line: number; progress: number };

function saveStep(desk: Desk, file: ImportRow, { way, outcomes: rows, ...place }: Step): Promise<void> {
  return commitStep(desk, file, place, async (tx) => {
    await planAnew(tx);
    const outcomes = await refuseCountedBefore(tx, file.brand_id, way, rows);
    const sales = outcomes.flatMap(({ sale }) => sale ?? []);
    const problems = outcomes.flatMap(({ problem }) => problem ?? []);
    const recorded = await recordSales(tx, file.brand_id, way, sales);
    const added = recorded.filter(({ isNew }) => isNew).length;
    return {
      added,
      known: sales.length - added,
      left_out: outcomes.length - sales.length - problems.length,
      problems,
    };
  });
}

/** Imports what is left of a file, and pauses after each step. Rows that are done are read again, to number equal ones. */
export async function* importSales(desk: Desk, file: ImportRow): AsyncGenerator<void> {
  const choices = (file.choices ?? {}) as SaleChoices;
  let progress = 0;
  const pieces = (): AsyncIterable<Buffer> => readParts(desk, file, (fraction) => (progress = fraction));
  const table = await openTable(pieces, choices.encoding ?? file.encoding, SALE_HEADINGS);
  const [way, read] = [
    await wayOfFile(desk, file, table),
    await readerWithHistory(desk, file, table.headings),
  ];
  const stepSize = stepSizeOn(desk, ROWS_PER_STEP);
  const outcomes: ReadRow[] = [];
  let [count, last_line] = [0, 0];
  const save = async (): Promise<void> => {
    if (outcomes.length > 0)
      await saveStep(desk, file, { way, outcomes: outcomes.splice(0), last_line, progress });
  };

  for await (const rows of table.rows()) {
    for (const row of rows) {
      if (count === IMPORT_LIMITS.rows) {
        await save();
        throw tooManyRows(row.line);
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
