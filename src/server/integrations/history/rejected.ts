import { Readable } from 'node:stream';
import { and, asc, eq, gt } from 'drizzle-orm';
import type { Desk } from '#server/platform/desk/desk.ts';
import { csvChunks } from '../exports/csv.ts';
import { REJECTED_HEADINGS } from '../history-files/csv.ts';
import { rejectedRows, type ImportRow } from '../imports/schema.ts';

const BATCH = 50;

async function* batchesOf(
  { db }: Desk,
  importId: number,
): AsyncGenerator<(typeof rejectedRows.$inferSelect)[]> {
  let rows: (typeof rejectedRows.$inferSelect)[] = [];
  do {
    rows = await db
      .select()
      .from(rejectedRows)
      .where(and(eq(rejectedRows.import_id, importId), gt(rejectedRows.id, rows.at(-1)?.id ?? 0)))
      .orderBy(asc(rejectedRows.id))
      .limit(BATCH);
    yield rows;
  } while (rows.length === BATCH);
}

/** Under the file's own headings, so that it can be mended and imported with the same mapping. */
function asCsv(desk: Desk, { id, headings }: ImportRow): AsyncGenerator<string> {
  async function* rows(): AsyncGenerator<unknown[][]> {
    for await (const batch of batchesOf(desk, id))
      yield batch.map(({ line, reason, cells }) => [line, reason, ...cells]);
  }
  return csvChunks([...REJECTED_HEADINGS, ...headings], rows());
}

async function* asJsonLines(desk: Desk, { id }: ImportRow): AsyncGenerator<string> {
  for await (const rows of batchesOf(desk, id))
    yield rows
      .map(({ line, reason, cells: [text] }) => `${JSON.stringify({ line, reason, text })}\n`)
      .join('');
}

export function rejectedFile(
  desk: Desk,
  file: ImportRow,
): { content: Readable; headers: Record<string, string> } {
  const [write, type, name] =
    file.source === 'csv' ? [asCsv, 'text/csv', 'csv'] : [asJsonLines, 'application/jsonl', 'jsonl'];
  return {
    content: Readable.from(write(desk, file), { objectMode: false }),
    headers: {
      'content-type': `${type}; charset=utf-8`,
      'content-disposition': `attachment; filename="not-imported.${name}"`,
    },
  };
}
