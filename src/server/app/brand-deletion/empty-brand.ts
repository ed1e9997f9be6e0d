import { eq } from 'drizzle-orm';
import { tellPayers } from '#server/billing/subscriptions/notices.ts';
import { brandById } from '#server/brands/brand/queries.ts';
import { transact } from '#server/platform/desk/desk.ts';
import { discardFilesOf } from '#server/platform/files/store.ts';
import { deleteInSteps } from '#server/platform/jobs/delete-in-steps.ts';
import type { LongJob } from '#server/platform/jobs/long-jobs.ts';
import { PURGED_TABLES } from './purged-tables.ts';

/** Each may take a whole thread with it. */
const ROWS_PER_STEP = 20;

/** Deletes what a purged brand held. Nobody can reach it any more, so it need not go all at once. */
export const emptyBrand: LongJob<{ brandId: number }> = {
  name: 'empty a purged brand',
  async run(desk, { brandId }) {
    await discardFilesOf(desk, brandId);
    for (const table of PURGED_TABLES)
      await deleteInSteps(desk, table, eq(table.brand_id, brandId), ROWS_PER_STEP);
    // Last, or the notice would be deleted with the rest.
    const brand = await brandById(desk, brandId);
    if (brand.deleted_at) return;
    await transact(desk, (tx) =>
      tellPayers(tx, brand, { kind: 'billing.purged', values: {}, severity: 'critical' }),
    );
  },
};
