import { and, eq, gt, ne } from 'drizzle-orm';
import type { SaleChoices } from '#contracts/integrations/imports/routes.ts';
import { countedIds, nameOfWay, reportKey, type Way } from '#server/commerce/sales/report-keys.ts';
import type { SaleReport } from '#server/commerce/sales/sale-facts.ts';
import { sha256 } from '#server/platform/crypto.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import { ROWS_STUDIED } from './questions.ts';
import type { Row } from './reader/rows.ts';
import { firstRows, headingKey, type Table } from './reader/table.ts';
import { formatOf } from './sale-rows/formats.ts';
import { cellReader, saleReader, type Outcome } from './sale-rows/read-sale.ts';
import { imports, type ImportRow } from './schema.ts';

// A row's key is made of what is read from it, so other columns or another order of day and month give it another.

const COUNTED_BEFORE =
  'It was imported before, with other columns or another order of day and month, and would count twice.';

/** What is left of letters that a file was saved without, or in the wrong encoding. */
const SPOILT = /[?\uFFFDÃ]|â€/;

export interface ReadRow extends Outcome {
  line: number;
  /** The row as the brand's earlier imports would have read it. */
  formerly: SaleReport[];
}

const readingOf = ({ mapping, date_order }: SaleChoices): string => JSON.stringify([mapping, date_order]);

/** Without the number that tells equal rows apart. */
const identityOf = ({ key }: SaleReport): string => key.replace(/#\d+$/, '');

function earlierChoices({ db }: Desk, file: ImportRow): Promise<Pick<ImportRow, 'choices'>[]> {
  return db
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
}

/** The file's layout is all that decides what its rows' keys are made of. */
export async function wayOfFile(desk: Desk, file: ImportRow, table: Table): Promise<Way> {
  const choices = (file.choices ?? {}) as SaleChoices;
  const [format, cell] = [formatOf(table.headings), cellReader(table.headings, choices)];
  const { rows } = await firstRows(table, ROWS_STUDIED);
  const layout = [
    format,
    Object.keys(choices.mapping ?? {}).toSorted(),
    table.headings.map(headingKey).includes('productid'),
    choices.encoding,
    rows.some((row) => SPOILT.test(cell(row, 'product'))),
  ];
  return {
    source: 'csv',
    format,
    layout: `layout.${sha256(JSON.stringify(layout)).slice(0, 8)}`,
    followsFiles: (await earlierChoices(desk, file)).length > 0,
  };
}

/** Like `saleReader`, but it also reads each row in every other way in which the brand has imported such a file. */
export async function readerWithHistory(
  desk: Desk,
  file: ImportRow,
  headings: string[],
): Promise<(row: Row) => ReadRow> {
  const choices = (file.choices ?? {}) as SaleChoices;
  const earlier = await earlierChoices(desk, file);
  const others = new Map(
    earlier
      .map((each) => each.choices as SaleChoices)
      .filter(({ mapping = {} }) => Object.values(mapping).every((heading) => headings.includes(heading)))
      .map((each) => [readingOf(each), each]),
  );
  others.delete(readingOf(choices));
  const read = saleReader(headings, choices, desk.clock.now());
  const formerReaders = [...others.values()].map((each) => saleReader(headings, each, desk.clock.now()));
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
