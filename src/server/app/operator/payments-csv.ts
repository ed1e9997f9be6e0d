import { Readable } from 'node:stream';
import type { PaymentFilter } from '#contracts/app/operator/business-routes.ts';
import { csvChunks } from '#server/integrations/exports/csv.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { findPayments, type PaymentRow } from './payments.ts';

const BATCH = 100;

const COLUMNS: Record<string, (row: PaymentRow) => string | number | null> = {
  id: (row) => row.id,
  time_utc: (row) => row.created_at.toISOString().slice(0, 19).replace('T', ' '),
  kind: (row) => row.kind,
  amount_l: (row) => row.amount_l,
  personal_change_l: (row) => row.personal_l,
  brand_change_l: (row) => row.brand_l,
  avatar_name: (row) => row.avatar_name,
  avatar_uuid: (row) => row.avatar_uuid,
  brand_id: (row) => row.brand_id,
  brand_name: (row) => row.brand_name,
  description: (row) => row.description,
  reversed: (row) => (row.is_reversed ? 'yes' : null),
};

/** The ledger only grows, so going down by id neither misses nor repeats an entry. */
async function* rowsOf(desk: Desk, filter: PaymentFilter): AsyncGenerator<unknown[][]> {
  let before: number | undefined;
  do {
    const rows = await findPayments(desk, filter, { limit: BATCH, before });
    yield rows.map((row) => Object.values(COLUMNS).map((read) => read(row)));
    before = rows[BATCH - 1]?.id;
  } while (before);
}

export function paymentsCsv(desk: Desk, filter: PaymentFilter): Readable {
  return Readable.from(csvChunks(Object.keys(COLUMNS), rowsOf(desk, filter)), { objectMode: false });
}
