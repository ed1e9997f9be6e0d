import { createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { sql } from 'drizzle-orm';
import type { Database } from '#server/platform/database/engine.ts';
import { migrationLevel } from '#server/platform/database/migrations.ts';
import { readSetting } from '#server/platform/database/settings.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { holdingFiles } from '#server/platform/files/hold.ts';
import { syncFolder } from '#server/platform/storage/disk.ts';
import { StorageError } from '#server/platform/storage/file-store.ts';
import { listTables, readSequences, setStandardText } from './catalogue.ts';
import {
  createChecksum,
  FORMAT,
  MANIFEST,
  SEAL,
  type Entry,
  type Manifest,
  type OnProgress,
  type Tally,
} from './format.ts';
import { readRows } from './rows.ts';

/** Only what works at every migration level: a desk is backed up before it is upgraded. */
export type Source = Pick<Desk, 'db' | 'clock' | 'files'>;

export interface Written extends Tally {
  /** Files that a record holds, but that were not in storage. */
  missingFiles: number;
  /** How long the database took to read. The embedded one answers nobody else meanwhile. */
  snapshotMs: number;
}

interface Writer {
  add: (entry: Entry) => Promise<void>;
  tally: Written;
  report: OnProgress;
}

type FileRow = { key: string; is_held: boolean };

const FILES_AT_ONCE = 4;
const compress = promisify(gzip);

async function writeTables(tx: Database, now: Date, { add, tally, report }: Writer): Promise<FileRow[]> {
  await setStandardText(tx);
  const tables = await listTables(tx);
  const manifest: Manifest = {
    format: FORMAT,
    created_at: now.toISOString(),
    mode: (await readSetting(tx, 'mode')) === 'demo' ? 'demo' : 'live',
    level: await migrationLevel(tx),
    columns: Object.fromEntries(tables.map(({ name, columns }) => [name, columns.map((each) => each.name)])),
    sequences: await readSequences(tx),
  };
  await add({ name: MANIFEST, bytes: Buffer.from(JSON.stringify(manifest)) });
  for (const table of tables) {
    let batch = 0;
    for await (const lines of readRows(tx, table)) {
      const bytes = await compress(lines.join('\n'), { level: 3 });
      await add({ name: `tables/${table.name}/${++batch}.jsonl.gz`, bytes });
      tally.rows += lines.length;
      report('Saving the database', tally);
    }
  }
  return (await tx.execute<FileRow>(sql`select key, discard_at is null as is_held from files`)).rows;
}

async function writeFiles({ files }: Source, rows: FileRow[], { add, tally, report }: Writer): Promise<void> {
  const load = async (row: FileRow): Promise<FileRow & { bytes?: Buffer }> => {
    try {
      return { ...row, bytes: await buffer(await files.read(row.key)) };
    } catch (error) {
      if (error instanceof StorageError && error.isMissing) return row;
      throw error;
    }
  };
  for (let start = 0; start < rows.length; start += FILES_AT_ONCE) {
    for (const { key, is_held, bytes } of await Promise.all(
      rows.slice(start, start + FILES_AT_ONCE).map(load),
    )) {
      if (bytes) await add({ name: `files/${key}`, bytes });
      if (bytes) tally.files++;
      else if (is_held) tally.missingFiles++;
    }
    report('Saving files', tally);
  }
}

/** Writes the desk as it was at one moment. `path` appears only once the archive is whole and on disk. */
export async function writeArchive(
  source: Source,
  path: string,
  report: OnProgress = () => {},
): Promise<Written> {
  const tar = (await import('tar-stream')).default.pack();
  const draft = `${path}.partial`;
  const written = pipeline(tar, createWriteStream(draft, { mode: 0o600, flush: true }));
  const checksum = createChecksum();
  const tally: Written = { rows: 0, files: 0, bytes: 0, missingFiles: 0, snapshotMs: 0 };
  const append = ({ name, bytes }: Entry): Promise<void> =>
    new Promise((resolve, reject) => {
      tally.bytes += bytes.length;
      tar
        .entry({ name, mode: 0o600 }, bytes, (error) => (error ? reject(error) : resolve()))
        .on('error', reject);
    });
  const writer: Writer = { tally, report, add: (entry) => (checksum.add(entry), append(entry)) };

  const filled = holdingFiles(source, async () => {
    const began = performance.now();
    const fileRows = await source.db.transaction((tx) => writeTables(tx, source.clock.now(), writer), {
      isolationLevel: 'repeatable read',
      accessMode: 'read only',
    });
    tally.snapshotMs = Math.round(performance.now() - began);
    await writeFiles(source, fileRows, writer);
    await append({ name: SEAL, bytes: checksum.finish() });
    tar.finalize();
  });
  try {
    await Promise.all([written, filled]);
    await rename(draft, path);
    await syncFolder(dirname(path));
    return tally;
  } catch (error) {
    tar.destroy();
    await Promise.allSettled([written, filled]);
    await rm(draft, { force: true });
    throw error;
  }
}
