import { and, eq, gt, ne } from 'drizzle-orm';
import type { SaleChoices } from '#contracts/integrations/imports/routes.ts';
import { countedIds, nameOfWay, reportKey, type Way } from '#server/commerce/sales/report-keys.ts';
import type { SaleReport } from '#server/commerce/sales/sale-facts.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import type { Row } from './reader/rows.ts';
import { saleReader, type Outcome } from './sale-rows/read-sale.ts';
import { imports, type ImportRow } from './schema.ts';

// A row's key is made of what is read from it, so other columns or another order of day and month give it another.

const COUNTED_BEFORE =
  'It was imported before, with other columns or another order of day and month, and would count twice.';

export interface ReadRow extends Outcome {
  line: number;
  /** The row as the brand's earlier imports would have read it. */
  formerly: SaleReport[];
}

const readingOf = ({ mapping, date_order }: SaleChoices): string => JSON.stringify([mapping, date_order]);

/** Without the number that tells equal rows apart. */
const identityOf = ({ key }: SaleReport): string => key.replace(/#\d+$/, '');

/** Like `saleReader`, but it also reads each row in every other way in which the brand has imported such a file. */
export async function readerWithHistory(
  { db, clock }: Desk,
  file: ImportRow,
  headings: string[],
): Promise<(row: Row) => ReadRow> {
  const choices = (file.choices ?? {}) as SaleChoices;
  const earlier = await db
    .select({ choices: imports.choices })
    .from(imports)
    .where(
      and(
        eq(imports.brand_id, file.brand_id),
        eq(imports.source, 'sales'),
        ne(imports.id, file.id),
        gt(imports.last_line, 0),
      ),
    );
  const others = new Map(
    earlier
      .map((each) => each.choices as SaleChoices)
      .filter(({ mapping = {} }) => Object.values(mapping).every((heading) => headings.includes(heading)))
      .map((each) => [readingOf(each), each]),
  );
  others.delete(readingOf(choices));
  const read = saleReader(headings, choices, clock.now());
  const formerReaders = [...others.values()].map((each) => saleReader(headings, each, clock.now()));
  return (row) => {
    const { sale, problem } = read(row);
    const formerly = formerReaders
      .flatMap((former) => former(row).sale ?? [])
      .filter((former) => sale && identityOf(former) !== identityOf(sale));
    return { sale, problem, line: row.line, formerly };
  };
}

/** Turns into a problem each row that is new as it is read now, and was counted as it was read before. */
export async function refuseCountedBefore(
  tx: Tx,
  brandId: number,
  way: Way,
  rows: ReadRow[],
): Promise<Outcome[]> {
  const keyOf = (sale: SaleReport): string => reportKey(nameOfWay(way), sale);
  const inDoubt = rows.flatMap(({ sale, formerly }) =>
    sale && formerly.length > 0 ? [sale, ...formerly] : [],
  );
  if (inDoubt.length === 0) return rows;
  const counted = await countedIds(tx, brandId, inDoubt.map(keyOf));
  const isCounted = (sale: SaleReport): boolean => counted.has(keyOf(sale));
  return rows.map((row) =>
    row.sale && !isCounted(row.sale) && row.formerly.some(isCounted)
      ? { problem: { line: row.line, reason: COUNTED_BEFORE } }
      : row,
  );
}
