import { eq } from 'drizzle-orm';
import { STRANGERS_A_DAY } from '#contracts/brands/strangers/limits.ts';
import { standingOf } from '#server/billing/subscriptions/queries.ts';
import type { BrandRow } from '#server/brands/brand/schema.ts';
import { countStranger, stopCounting } from '#server/brands/strangers/strangers.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import { phrase } from '#server/platform/languages/say.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { findCustomer } from './queries.ts';
import { customers, type CustomerRow } from './schema.ts';

/** A brand that has no plan gets no more than one on a trial. */
export async function strangerLimitOf(desk: Desk, brand: BrandRow): Promise<number> {
  if (brand.stranger_limit !== null) return brand.stranger_limit;
  const hasPlan = !desk.config.billing || !!(await standingOf(desk, brand)).current?.plan;
  return STRANGERS_A_DAY[hasPlan ? 'standard' : 'trial'];
}

/**
 * Ask before any IM that a brand sends outside its team, in the same transaction. It counts a stranger towards the
 * day's limit, and costs no query for a customer who has come before.
 */
export async function mayIm(
  tx: Tx,
  brand: BrandRow,
  { avatar_uuid, came_at }: Pick<CustomerRow, 'avatar_uuid' | 'came_at'>,
): Promise<boolean> {
  if (brand.suspended_at) return false;
  return came_at !== null || countStranger(tx, brand, avatar_uuid, await strangerLimitOf(tx, brand));
}

/** For an IM that is the whole point of a request. The avatar need not be a customer. */
export async function requireMayIm(tx: Tx, brand: BrandRow, avatar_uuid: string): Promise<void> {
  const customer = await findCustomer(tx, brand.id, avatar_uuid);
  if (await mayIm(tx, brand, customer ?? { avatar_uuid, came_at: null })) return;
  throw new Refusal(429, 'stranger_limit', phrase('refusal.strangerLimit'));
}

/** Call it when the avatar has itself come to the brand. Being named by staff, a sale or an import is not that. */
export async function noteCame(desk: Desk, customer: CustomerRow): Promise<void> {
  if (customer.came_at) return;
  await desk.db.update(customers).set({ came_at: desk.clock.now() }).where(eq(customers.id, customer.id));
  await stopCounting(desk, customer.brand_id, customer.avatar_uuid);
}
