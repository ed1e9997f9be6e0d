import { and, eq, or, sql } from 'drizzle-orm';
import { sha256 } from '#server/platform/crypto.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { loadSales, type LoadedSale } from '../sales/queries.ts';
import { buyers, sales } from '../sales/schema.ts';

export const SALE_MARK = /^\d{1,10}\.[0-9a-f]{8}\.[0-9a-f]{12}$/;

/**
 * Names a sale in a way that outlasts a restore, and names nobody: its number, what tells it from a later sale with
 * that number, and what it will have again if it must be reported afresh.
 */
export function markOf({ sale, soldAs }: LoadedSale): string {
  const digest = (...facts: unknown[]): string => sha256(JSON.stringify([sale.price_l, soldAs, ...facts]));
  return [
    sale.id,
    digest(sale.sold_at).slice(0, 8),
    digest(sale.reference ?? sale.sold_at).slice(0, 12),
  ].join('.');
}

export function markedAmong(candidates: LoadedSale[], mark: string): LoadedSale | undefined {
  const [id, row, report] = mark.split('.');
  const alike = candidates.filter((each) => markOf(each).endsWith(`.${report}`));
  return (
    candidates.find((each) => markOf(each).startsWith(`${id}.${row}.`)) ??
    alike.find(({ sale }) => sale.refunded_l < sale.price_l) ??
    alike[0]
  );
}

export async function findMarkedSale(
  tx: Tx,
  brandId: number,
  mark: string,
  payerUuid?: string,
): Promise<LoadedSale | undefined> {
  const payer = (uuid: string): unknown =>
    tx.db
      .select({ id: buyers.id })
      .from(buyers)
      .where(and(eq(buyers.brand_id, brandId), eq(buyers.uuid, uuid)));
  const numbered = sql`${sales.id} = ${mark.split('.')[0]}::bigint`;
  const paidByThem = payerUuid ? sql`${sales.payer_id} = (${payer(payerUuid)})` : undefined;
  const found = await tx.db
    .select({ id: sales.id })
    .from(sales)
    .where(and(eq(sales.brand_id, brandId), or(numbered, paidByThem)));
  return markedAmong(
    await loadSales(
      tx,
      found.map(({ id }) => id),
    ),
    mark,
  );
}
