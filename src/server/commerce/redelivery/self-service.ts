import { and, desc, eq, gt, inArray, isNotNull, isNull, or } from 'drizzle-orm';
import type { z } from 'zod';
import type { selfServicePurchase } from '#contracts/commerce/redelivery/records.ts';
import { REDELIVERY_LIMITS } from '#contracts/commerce/redelivery/rules.ts';
import type { Listing } from '#contracts/commerce/sales/routes.ts';
import { DAY, later, MINUTE } from '#contracts/platform/time.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import { phrase } from '#server/platform/languages/say.ts';
import { conflict, Refusal, tooMany } from '#server/platform/refusal.ts';
import { customers } from '#server/support/customers/schema.ts';
import type { ActingCustomer } from '#server/support/tickets/actors.ts';
import { findSale, lockSale, salesOf } from '../sales/queries.ts';
import { customerPurchaseRecord, isSameAvatar, stillOwns } from '../sales/records.ts';
import { itemsFor } from './items.ts';
import { redeliveryRecord } from './queries.ts';
import { addRedelivery, parcelOf } from './request.ts';
import { redeliveries, type RedeliveryRow } from './schema.ts';
import { redeliverySettingsOf } from './settings.ts';

/** For this long after asking, someone counts as there to accept the offer. */
const JUST_ASKED = 5 * MINUTE;

/** Returns the brand's own redelivery link. */
async function requireSelfService(desk: Desk, brandId: number): Promise<string> {
  const { self_service_enabled, redelivery_url } = await redeliverySettingsOf(desk, brandId);
  if (self_service_enabled) return redelivery_url;
  throw new Refusal(403, 'self_service_off', phrase('refusal.noSelfService'));
}

/** Those of the past day and those that still wait, latest first. */
function askedToday({ db, clock }: Desk, saleIds: number[]): Promise<RedeliveryRow[]> {
  const isRecent = or(gt(redeliveries.created_at, later(clock.now(), -DAY)), isNull(redeliveries.ended_at));
  return db
    .select()
    .from(redeliveries)
    .where(and(inArray(redeliveries.sale_id, saleIds), eq(redeliveries.requested_by, 'customer'), isRecent))
    .orderBy(desc(redeliveries.id));
}

async function isBlocked(
  { db }: Desk,
  brandId: number,
  customerId: number | null,
  uuid: string | null,
): Promise<boolean> {
  const either = or(eq(customers.id, customerId ?? 0), uuid ? eq(customers.avatar_uuid, uuid) : undefined);
  return (
    (await db.$count(
      customers,
      and(eq(customers.brand_id, brandId), isNotNull(customers.blocked_at), either),
    )) > 0
  );
}

export async function selfServicePurchases(
  desk: Desk,
  { brand, customer }: ActingCustomer,
  listing: Listing,
): Promise<{ purchases: z.output<typeof selfServicePurchase>[]; has_more: boolean; redelivery_url: string }> {
  const redelivery_url = await requireSelfService(desk, brand.id);
  const { found, has_more } = await salesOf(desk, customer, listing);
  const items = await itemsFor(
    desk,
    brand.id,
    found.map(({ product }) => product.id),
  );
  const asked = await askedToday(
    desk,
    found.map(({ sale }) => sale.id),
  );
  const purchases = found.map((loaded): z.output<typeof selfServicePurchase> => {
    const today = asked.filter(({ sale_id }) => sale_id === loaded.sale.id);
    const own = today.find(({ customer_id }) => customer_id === customer.id);
    const isSpent = today.length >= REDELIVERY_LIMITS.selfServicePerDay;
    return {
      ...customerPurchaseRecord(loaded, customer),
      obstacle: !stillOwns(loaded)
        ? 'refunded'
        : !items.has(loaded.product.id)
          ? 'no_item'
          : isSpent
            ? 'daily_limit'
            : null,
      redelivery: own ? redeliveryRecord(desk, own) : null,
    };
  });
  return { purchases, has_more, redelivery_url };
}

export async function redeliverOwn(
  tx: Tx,
  { brand, customer }: ActingCustomer,
  saleId: number,
): Promise<RedeliveryRow> {
  // Before the catalogue, as an erasure takes them.
  await tx.db
    .select({ id: customers.id })
    .from(customers)
    .where(eq(customers.id, customer.id))
    .for('key share');
  const sale = await lockSale(tx, customer, saleId);
  const redelivery_url = await requireSelfService(tx, brand.id);
  if (!stillOwns(sale)) throw conflict(phrase('refusal.refunded'), 'refunded');
  const item = (await itemsFor(tx, brand.id, [sale.product.id])).get(sale.product.id);
  if (!item) throw new Refusal(409, 'no_item', phrase('refusal.noItem'), { redelivery_url });
  if (await isBlocked(tx, brand.id, customer.id, sale.recipient.uuid))
    throw conflict(phrase('refusal.notFromHere'));
  const asked = await askedToday(tx, [saleId]);
  const isRecipient = isSameAvatar(sale.recipient, customer);
  // A gift waits for its recipient, who would otherwise come online to a pile of copies.
  const waiting =
    !isRecipient && asked.find(({ ended_at, customer_id }) => !ended_at && customer_id === customer.id);
  if (waiting) return waiting;
  const { selfServicePerDay } = REDELIVERY_LIMITS;
  if (asked.length >= selfServicePerDay)
    throw tooMany(phrase('refusal.dailyLimit', { count: selfServicePerDay }));
  return addRedelivery(tx, {
    ...parcelOf(sale, item),
    brand_id: brand.id,
    requested_by: 'customer',
    customer_id: customer.id,
    ticket_id: null,
    ready_until: later(tx.clock.now(), isRecipient ? JUST_ASKED : 0),
  });
}

/** A block or a refund may have come while it waited. */
export async function isStillDue(
  desk: Desk,
  { brand_id, customer_id, recipient_uuid, sale_id }: RedeliveryRow,
): Promise<boolean> {
  const sale = await findSale(desk, sale_id);
  return !!sale && stillOwns(sale) && !(await isBlocked(desk, brand_id, customer_id, recipient_uuid));
}
