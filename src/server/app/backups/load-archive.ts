import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { sql } from 'drizzle-orm';
import type { Database } from '#server/platform/database/engine.ts';
import { applyMigrations, knownMigrations } from '#server/platform/database/migrations.ts';
import {
  listTables,
  nameOf,
  setStandardText,
  withoutRules,
  writeSequences,
  type Table,
} from './catalogue.ts';
import type { Manifest, OnProgress, Tally } from './format.ts';
import { readEntries } from './read-archive.ts';
import { insertRows } from './rows.ts';

const decompress = promisify(gunzip);

/** The table as the archive has it. Only names and types that the database itself gave ever reach a statement. */
function asArchived(tables: Table[], { columns }: Manifest, name: string): Table {
  const known = tables.find((table) => table.name === name)?.columns;
  const resolve = (column: string): Table['columns'][number] => {
    const found = known?.find((each) => each.name === column);
    if (!found) throw new Error(`It has a column that its migrations do not make, ${name}.${column}`);
    return found;
  };
  return { name, columns: (columns[name] ?? []).map(resolve) };
}

interface Load {
  path: string;
  manifest: Manifest;
  putFile: (key: string, bytes: Buffer) => Promise<void>;
  report?: OnProgress;
}

/** Fills a blank database, in the caller's transaction, and leaves it at the archive's own migration level. */
export async function loadArchive(tx: Database, { path, manifest, putFile, report }: Load): Promise<Tally> {
  await setStandardText(tx);
  await applyMigrations(tx, knownMigrations().slice(0, manifest.level));
  const tables = await listTables(tx);
  const tally = { rows: 0, files: 0, bytes: 0 };
  await withoutRules(tx, tables, async () => {
    // A migration may have put rows in, which the archive has too.
    await tx.execute(
      sql`truncate ${sql.join(
        tables.map(({ name }) => nameOf(name)),
        sql`, `,
      )}`,
    );
    for await (const { name, bytes } of readEntries(path)) {
      const [, folder, item = ''] = /^(tables|files)\/(\w[\w.-]*)/.exec(name) ?? [];
      tally.bytes += bytes.length;
      if (folder === 'tables') {
        const lines = (await decompress(bytes)).toString().split('\n');
        await insertRows(tx, asArchived(tables, manifest, item), lines);
        tally.rows += lines.length;
        report?.('Restoring the database', tally);
      } else if (folder === 'files') {
        await putFile(item, bytes);
        tally.files++;
        report?.('Restoring files', tally);
      }
    }
  });
  await writeSequences(tx, manifest.sequences);
  return tally;
}
