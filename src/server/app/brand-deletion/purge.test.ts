import { expect, test } from 'vitest';
import { makePaidBrand, TIER } from '#server/billing/subscriptions/testing/factories.ts';
import { BILLING_ON } from '#server/billing/wallet/testing/factories.ts';
import { brands } from '#server/brands/brand/schema.ts';
import { transact } from '#server/platform/desk/desk.ts';
import { useDesk } from '#server/testing/desk.ts';
import { purgeBrand } from './purge-brand.ts';
import { fillBrand } from './testing/fill-brand.ts';

const t = useDesk({ env: BILLING_ON });

/** The brand's team, and its part in the books. */
const KEPT = ['covers', 'members', 'purchases'];

/** Its rows belong to devices, but only to the operator's. */
const NEVER_A_BRANDS = ['terminal_marks'];

/** Those with a `brand_id`, and those whose rows must each belong to a brand or to a row of such a table. */
async function brandTables() {
  const { rows } = await t.engine.query(`
    with recursive held (name) as (
      select table_name::text collate "default" from information_schema.columns
        where table_schema = 'public' and column_name = 'brand_id'
      union select 'brands'
      union select conrelid::regclass::text from pg_constraint
        join held on confrelid::regclass::text = name
        join pg_attribute on attrelid = conrelid and attnum = conkey[1] and attnotnull
    ) select name from held where name <> 'brands' order by name`);
  return rows.map((row: any) => row.name as string).filter((name) => !NEVER_A_BRANDS.includes(name));
}

async function withRows(tables: string[], brandId: number) {
  const filled = [];
  for (const table of tables) {
    const { rows } = await t.engine.query(`select * from ${table}`);
    if (rows.some((row: any) => row.brand_id === undefined || row.brand_id === brandId)) filled.push(table);
  }
  return filled;
}

test('a purge empties every table of a brand but its team and its books', async () => {
  const brand = await makePaidBrand(t, TIER.pro);
  await fillBrand(t, brand);
  const tables = await brandTables();
  expect(await withRows(tables, brand.id), 'fillBrand must put a row in each').toEqual(tables);

  // Deleted by its owner, so that nobody is notified of the purge.
  await t.db.update(brands).set({ deleted_at: t.clock.now() });
  await transact(t.desk, (tx) => purgeBrand(tx, brand.id, () => true));
  await t.sweep();
  expect(await withRows(tables, brand.id)).toEqual(KEPT);
});
