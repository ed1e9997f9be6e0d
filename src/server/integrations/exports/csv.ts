/** Text is quoted, and what a spreadsheet would run as a formula is defused. */
const FORMAT = { quoted_string: true, escape_formulas: true, record_delimiter: 'windows' } as const;

export const CSV_TYPE = 'text/csv; charset=utf-8';

/** A CSV file, a chunk for each batch of rows. */
export async function* csvChunks(
  headings: string[],
  batches: AsyncIterable<unknown[][]>,
): AsyncGenerator<string> {
  const { stringify } = await import('csv-stringify/sync');
  // Without the byte-order mark, Excel reads UTF-8 as the computer's own encoding.
  yield stringify([headings], { ...FORMAT, bom: true });
  for await (const rows of batches) yield stringify(rows, FORMAT);
}
