import type { LoadedSalesPreview, SaleChoices } from '#contracts/integrations/imports/routes.ts';
import type { Party } from '#server/commerce/sales/buyers.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { invalid } from '#server/platform/refusal.ts';
import {
  commonestStatuses,
  encodingQuestion,
  examplesOf,
  requireAnswered,
  ROWS_SHOWN,
  ROWS_STUDIED,
} from './questions.ts';
import { studyDates } from './reader/moments.ts';
import { firstRows, guessMapping, headingKey, openTable } from './reader/table.ts';
import { countsAsSale, formatOf, SALE_HEADINGS } from './sale-rows/formats.ts';
import { cellReader, dateIn, saleReader, statusIn } from './sale-rows/read-sale.ts';
import type { ImportRow } from './schema.ts';
import { readParts } from './stored-file.ts';

type Mapping = NonNullable<SaleChoices['mapping']>;

function mappingFor(headings: string[], chosen: Mapping | undefined): Mapping {
  const unknown = Object.values(chosen ?? {}).find((heading) => !headings.includes(heading));
  if (unknown !== undefined) throw invalid(`The file has no column “${unknown}”.`, 'mapping');
  if (chosen) return chosen;
  const { time, ...guessed } = guessMapping(headings, SALE_HEADINGS);
  return time && /(date|datum|fecha|data)$/.test(headingKey(guessed.sold_at ?? ''))
    ? { ...guessed, time }
    : guessed;
}

function missingFrom({ sold_at, product, price, payer_name, payer_uuid }: Mapping): string[] {
  const needed = { date: sold_at, product, price, buyer: payer_name ?? payer_uuid };
  return Object.entries(needed).flatMap(([what, heading]) => (heading ? [] : what));
}

const nameOf = ({ name, uuid }: Party): string => name || (uuid ?? '');

/** Reads the top of the file. `settled` is the choices with everything that the file itself answers. */
export async function previewSales(
  desk: Desk,
  file: ImportRow,
  choices: SaleChoices,
): Promise<{ preview: LoadedSalesPreview; settled: SaleChoices }> {
  const encoding = choices.encoding ?? file.encoding;
  const table = await openTable(() => readParts(desk, file), encoding, SALE_HEADINGS);
  const { headings } = table;
  const { rows, isAll } = await firstRows(table, ROWS_STUDIED);
  if (rows.length === 0) throw invalid('This file has headings, but no rows below them.', 'files');
  const mapping = mappingFor(headings, choices.mapping);
  const cell = cellReader(headings, { mapping });
  const whole = rows.filter(({ fault }) => !fault);

  const { questions, order } = studyDates(whole.map((row) => dateIn(cell, row)));
  questions.unshift(...(await encodingQuestion(desk, file, encoding)));
  const settled = { ...choices, encoding, mapping, date_order: order ?? choices.date_order };
  const missing = missingFrom(mapping);
  const canRead = missing.length === 0 && questions.every(({ about }) => settled[about]);
  const read = saleReader(headings, settled, desk.clock.now());
  const outcomes = canRead ? rows.map((row) => ({ row, ...read(row) })) : [];
  const sales = outcomes.flatMap(({ row, sale }) => (sale ? { row, sale } : []));
  const problems = outcomes.flatMap(({ problem }) => problem ?? []);

  const statuses = commonestStatuses(mapping.status ? whole.map((row) => statusIn(cell, row)) : []);

  const preview: LoadedSalesPreview = {
    format: formatOf(headings),
    headings,
    examples: examplesOf(headings, whole),
    encoding,
    questions,
    mapping,
    missing,
    rows_read: rows.length,
    is_whole_file: isAll,
    statuses: statuses.map((status) => ({ ...status, counts: countsAsSale(status.value, choices.statuses) })),
    sales_found: sales.length,
    sales: sales.slice(0, ROWS_SHOWN).map(({ row, sale }) => ({
      line: row.line,
      date_as_written: dateIn(cell, row),
      sold_at: sale.sold_at,
      product: sale.product_name,
      price_l: sale.price_l,
      payer: nameOf(sale.payer),
      recipient: sale.recipient ? nameOf(sale.recipient) : null,
    })),
    unreadable: problems.length,
    problems: problems.slice(0, ROWS_SHOWN),
  };
  return { preview, settled };
}

/** The choices to import with. Nothing that the file leaves open is guessed. */
export async function settleChoices(desk: Desk, file: ImportRow, choices: SaleChoices): Promise<SaleChoices> {
  const { preview, settled } = await previewSales(desk, file, choices);
  requireAnswered(preview, choices);
  return settled;
}
