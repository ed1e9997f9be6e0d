import { and, desc, eq, inArray, type SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { z } from 'zod';
import type { refund, refundBox } from '#contracts/commerce/refunds/routes.ts';
import { REFUNDS_PER_PAGE, wordReason } from '#contracts/commerce/refunds/rules.ts';
import { users } from '#server/identity/auth/schema.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { boxesOf } from '../boxes/queries.ts';
import { loadSales } from '../sales/queries.ts';
import { refundBoxes, refunds, type RefundRow } from './schema.ts';

type BoxRecord = z.output<typeof refundBox>;

export async function refundBoxesOf(desk: Desk, brandId: number): Promise<BoxRecord[]> {
  const boxes = await boxesOf(desk, brandId, 'refund-box');
  if (boxes.length === 0) return [];
  const said = await desk.db
    .select()
    .from(refundBoxes)
    .where(
      inArray(
        refundBoxes.device_id,
        boxes.map(({ id }) => id),
      ),
    );
  return boxes.flatMap((box) =>
    said.filter(({ device_id }) => device_id === box.id).map((row) => ({ ...box, ...row })),
  );
}

function whyWaiting({ amount_l }: RefundRow, boxes: BoxRecord[]): string | null {
  if (boxes.length === 0) return 'It waits for a refund box, and the brand has none.';
  if (boxes.some((box) => !box.is_caught_up))
    return 'It waits until every refund box has said what it has paid.';
  const able = boxes.filter((box) => amount_l <= Math.min(box.max_refund_l, box.max_daily_l));
  if (able.length === 0) return "It is over every refund box's ceiling.";
  const withRoom = able.filter((box) => amount_l <= box.left_today_l);
  if (withRoom.length === 0) return "It waits for room under the refund box's daily ceiling.";
  return withRoom.some((box) => box.online && box.state === 'ready')
    ? null
    : 'No refund box can pay just now.';
}

const [askers, deciders] = [alias(users, 'askers'), alias(users, 'deciders')];

export async function refundRecords(
  desk: Desk,
  brandId: number,
  which: SQL | undefined,
  page?: number,
): Promise<z.output<typeof refund>[]> {
  const query = desk.db
    .select({ row: refunds, requested_by_name: askers.avatar_name, decided_by_name: deciders.avatar_name })
    .from(refunds)
    .leftJoin(askers, eq(askers.id, refunds.requested_by))
    .leftJoin(deciders, eq(deciders.id, refunds.decided_by))
    .where(and(eq(refunds.brand_id, brandId), which))
    .orderBy(desc(refunds.created_at), desc(refunds.id));
  const rows = await (page ? query.limit(REFUNDS_PER_PAGE).offset((page - 1) * REFUNDS_PER_PAGE) : query);
  if (rows.length === 0) return [];
  const sold = await loadSales(
    desk,
    rows.flatMap(({ row }) => row.sale_id ?? []),
  );
  const boxes = rows.some(({ row }) => row.status === 'approved') ? await refundBoxesOf(desk, brandId) : [];
  return rows.map(({ row, ...names }) => {
    const loaded = sold.find(({ sale }) => sale.id === row.sale_id);
    return {
      ...row,
      ...names,
      purchase_id: row.sale_id,
      product_name: loaded?.product.name ?? null,
      payer_name: loaded?.payer.name ?? null,
      explanation: row.status === 'approved' ? whyWaiting(row, boxes) : row.reason && wordReason(row.reason),
    };
  });
}
