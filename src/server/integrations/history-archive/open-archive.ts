import { z } from 'zod';
import { HISTORY_LIMITS } from '#contracts/integrations/history/rules.ts';
import { fromJson } from '#contracts/platform/fields.ts';
import { plural } from '#contracts/platform/text.ts';
import { requireBrand } from '#server/billing/subscriptions/public-brand.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { conflict, invalid, type Refusal } from '#server/platform/refusal.ts';
import { FORMAT } from '../exports/archive.ts';
import { jsonLines, type JsonLine } from '../history-entries/json-lines.ts';
import { markOf } from '../history-entries/marks.ts';
import { memberFinder } from '../history-entries/team.ts';
import { decode } from '../imports/reader/encoding.ts';
import type { ImportRow } from '../imports/schema.ts';
import { notAnArchive, openZip, type Zip } from './zip.ts';

const MAX_MANIFEST_BYTES = 8_000_000;

const manifestSchema = z.object({
  format: z.literal(FORMAT.format),
  version: z.int(),
  counts: z.record(z.string(), z.int()),
});
const brandSchema = z.looseObject({ id: z.int(), name: z.string(), created_at: z.coerce.date() });

export interface Archive {
  desk: Desk;
  /** The brand that takes it in. */
  brandId: number;
  zip: Zip;
  counts: Record<string, number>;
  brand: z.output<typeof brandSchema>;
  rows: (table: string) => AsyncGenerator<JsonLine, void>;
  /** The same for a row in any archive of that brand. */
  mark: (table: string, id: unknown) => string;
  /** The member here who is the archive's user of that id. */
  member: (userId: unknown) => number | null;
}

const LONG_TABLES = ['tickets', 'customers', 'ratings'];

/** The other tables are gone through whole before any of it is saved, while every brand's import waits. */
async function* rowsOf(zip: Zip, table: string): AsyncGenerator<JsonLine, void> {
  const { listRows, listMegabytes } = HISTORY_LIMITS;
  const lines = jsonLines(decode(zip.stream(table), 'utf-8'));
  if (LONG_TABLES.includes(table)) return yield* lines;
  const tooLong = (): Refusal =>
    invalid(
      `An archive's ${table}.jsonl can have ${plural(listRows, 'line')} and ${listMegabytes} MB.`,
      'files',
    );
  if ((zip.sizeOf(table) ?? 0) > listMegabytes * 1024 * 1024) throw tooLong();
  for await (const row of lines) {
    if (row.line > listRows) throw tooLong();
    yield row;
  }
}

export async function openArchive(desk: Desk, file: ImportRow): Promise<Archive> {
  const zip = await openZip(desk, file);
  const rows = (table: string): AsyncGenerator<JsonLine, void> => rowsOf(zip, table);
  if ((zip.sizeOf('manifest') ?? Infinity) > MAX_MANIFEST_BYTES) throw notAnArchive();
  const { data: manifest } = manifestSchema.safeParse(fromJson((await zip.read('manifest')).toString()));
  if (manifest && manifest.version > FORMAT.version)
    throw invalid('This archive is from a later release. Upgrade this desk first.', 'files');
  const first = await rows('brand').next();
  const { data: brand } = brandSchema.safeParse(first.done ? undefined : first.value.value);
  if (!manifest || !brand) throw notAnArchive();

  const own = await requireBrand(desk, file.brand_id);
  if (own.id === brand.id && +own.created_at === +brand.created_at)
    throw conflict("This is this very brand's archive. Importing it would double every ticket.");

  const findMember = await memberFinder(desk, own.id);
  const members = new Map<unknown, number>();
  for await (const { value } of rows('team')) {
    const here = findMember(String(value?.avatar_uuid));
    if (here) members.set(value?.user_id, here);
  }
  return {
    desk,
    brandId: own.id,
    zip,
    counts: manifest.counts,
    brand,
    rows,
    mark: (table, id) => markOf(brand.id, brand.created_at, table, id),
    member: (userId) => members.get(userId) ?? null,
  };
}
