import { Readable } from 'node:stream';
import type { Desk } from '#server/platform/desk/desk.ts';
import { files } from '#server/platform/files/schema.ts';
import { StorageError } from '#server/platform/storage/file-store.ts';
import { keptFilesOf, readFiles, type ArchiveTables } from './archive-tables.ts';
import { extentOf, readTickets, type Extent } from './archive-tickets.ts';
import type { Progress } from './batches.ts';
import { zipOf, type ZipEntry } from './zip.ts';

export const FORMAT = { format: 'rezdesk-archive', version: 1 };

type FileRow = typeof files.$inferSelect;

function textEntry(path: string, chunks: AsyncIterable<string> | string[]): ZipEntry {
  return { path, content: Readable.from(chunks, { objectMode: false }), compress: true };
}

async function* entriesOf(
  desk: Desk,
  tables: ArchiveTables,
  brandId: number,
  extent: Extent,
  progress: Progress,
): AsyncGenerator<ZipEntry> {
  const started_at = desk.clock.now();
  const counts: Record<string, number> = {};
  const missing_files: string[] = [];

  async function* linesOf(name: string, batches: AsyncIterable<object[]>): AsyncGenerator<string> {
    counts[name] = 0;
    for await (const rows of batches) {
      counts[name] += rows.length;
      yield rows.map((row) => `${JSON.stringify(row)}\n`).join('');
    }
  }

  for (const [name, read] of Object.entries(tables))
    yield textEntry(`${name}.jsonl`, linesOf(name, read(desk, brandId)));
  yield textEntry('tickets.jsonl', linesOf('tickets', readTickets(desk, brandId, extent, progress)));

  for await (const batch of readFiles(desk, brandId)) {
    for (const { key, content_type } of batch as FileRow[]) {
      // One lost image must not keep a merchant from all the rest.
      const content = await desk.files.read(key).catch((err: unknown) => {
        if (!(err instanceof StorageError && err.isMissing)) throw err;
        progress.missing_files = missing_files.push(key);
      });
      const extension = content_type.replace('image/', '').replace('jpeg', 'jpg');
      if (content) yield { path: `files/${key}.${extension}`, content, compress: false };
      progress.written++;
    }
  }

  const manifest = { ...FORMAT, brand_id: brandId, started_at, counts, missing_files };
  yield textEntry('manifest.json', [`${JSON.stringify(manifest, null, 2)}\n`]);
}

export async function brandArchive(
  desk: Desk,
  tables: ArchiveTables,
  brandId: number,
  progress: Progress,
): Promise<Readable> {
  const extent = await extentOf(desk, brandId);
  progress.total = extent.total + (await desk.db.$count(files, keptFilesOf(brandId)));
  return zipOf(entriesOf(desk, tables, brandId, extent, progress), desk.clock.now());
}
