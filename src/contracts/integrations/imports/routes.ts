import { z } from 'zod';
import { done, timestamp } from '#contracts/platform/fields.ts';
import type { Contracts } from '#contracts/platform/route.ts';
import { answers, heading, problem, reading } from './reading.ts';
import { IMPORT_BYTES, IMPORT_STATUSES, SALE_FIELDS, SALE_FORMATS, type SaleField } from './rules.ts';

const salesImport = z.object({
  id: z.int(),
  file_name: z.string(),
  status: z.enum(IMPORT_STATUSES),
  /** From 0 to 1. */
  progress: z.number(),
  added: z.int(),
  /** Sales that the desk had already, by whichever way. */
  known: z.int(),
  /** Rows whose status is not that of a finished sale. */
  left_out: z.int(),
  unreadable: z.int(),
  /** Why it ended early. */
  error: z.string().nullable(),
  created_at: timestamp,
});
export type SalesImport = z.input<typeof salesImport>;

const mapping = z.partialRecord(z.enum(Object.keys(SALE_FIELDS) as [SaleField]), heading);

const choices = answers.extend({
  mapping: mapping.optional().meta({ description: 'Column headings by field. Without it, they are guessed' }),
  statuses: z
    .record(z.string().max(200), z.boolean())
    .optional()
    .meta({ description: 'Whether rows with a status, in lower case, count as sales' }),
});
export type SaleChoices = z.infer<typeof choices>;

const salesPreview = reading.extend({
  format: z.enum(SALE_FORMATS),
  mapping,
  /** What the mapping still lacks. */
  missing: z.array(z.string()),
  /** The rest is about this many rows, from the top. */
  rows_read: z.int(),
  is_whole_file: z.boolean(),
  statuses: z.array(z.object({ value: z.string(), rows: z.int(), counts: z.boolean() })),
  sales_found: z.int(),
  sales: z.array(
    z.object({
      line: z.int(),
      date_as_written: z.string(),
      sold_at: timestamp,
      product: z.string(),
      price_l: z.int(),
      payer: z.string(),
      /** Null unless it is a gift. */
      recipient: z.string().nullable(),
    }),
  ),
  unreadable: z.int(),
  problems: z.array(problem),
});
export type SalesPreview = z.input<typeof salesPreview>;
export type LoadedSalesPreview = z.output<typeof salesPreview>;

const scope = 'co-owner';

export const importContracts = {
  'POST /brands/:brandId/sales-imports': {
    scope,
    summary: 'Upload a CSV file of past sales. It takes the place of one that has not been started',
    uploads: { fields: ['files'], max: 1, kind: 'CSV file', bytes: IMPORT_BYTES },
    status: 201,
    response: done.extend({ import: salesImport }),
  },
  'GET /brands/:brandId/sales-imports': {
    scope,
    openThrough: 'expired',
    outdatedBy: ['imports'],
    summary: 'The latest imports of sales, newest first',
    response: z.object({ imports: z.array(salesImport) }),
  },
  'GET /brands/:brandId/sales-imports/:importId': {
    scope,
    openThrough: 'expired',
    outdatedBy: ['imports'],
    summary: 'An import of sales, with the rows that could not be read',
    response: z.object({ import: salesImport, problems: z.array(problem) }),
  },
  'POST /brands/:brandId/sales-imports/:importId/preview': {
    scope,
    summary:
      'How the first rows are read with these choices, and what is still to be answered. It changes nothing',
    body: choices,
    response: z.object({ preview: salesPreview }),
  },
  'POST /brands/:brandId/sales-imports/:importId/start': {
    scope,
    summary: 'Import the file with these choices, in the background',
    body: choices,
    response: done.extend({ import: salesImport }),
  },
  'DELETE /brands/:brandId/sales-imports/:importId': {
    scope,
    openThrough: 'expired',
    summary: 'Stop an import and remove its file. The sales that it has added stay',
    response: done,
  },
} satisfies Contracts;
