import { and, eq, gt } from 'drizzle-orm';
import { EARNED_PLACES, STRANGERS_A_DAY } from '#contracts/brands/strangers/limits.ts';
import { DAY, later } from '#contracts/platform/time.ts';
import { standingOf } from '#server/billing/subscriptions/queries.ts';
import type { BrandRow } from '#server/brands/brand/schema.ts';
import { freePlace, hasPlace, takePlace } from '#server/brands/strangers/strangers.ts';
import { requireAvatarNotBanned } from '#server/identity/auth/bans.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import { phrase } from '#server/platform/languages/say.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { findCustomer } from './queries.ts';
import { customers, type CustomerRow } from './schema.ts';

type Recipient = Pick<CustomerRow, 'avatar_uuid' | 'came_at' | 'vouched_at'>;

/** A brand that has no plan gets no more than one on a trial. */
async function termsOf(desk: Desk, brand: BrandRow): Promise<{ limit: number; hasPlan: boolean }> {
  const hasPlan = !desk.config.billing || !!(await standingOf(desk, brand)).current?.plan;
  return { limit: brand.stranger_limit ?? STRANGERS_A_DAY[hasPlan ? 'standard' : 'trial'], hasPlan };
}

export async function strangerLimitOf(desk: Desk, brand: BrandRow): Promise<number> {
  return (await termsOf(desk, brand)).limit;
}

async function earnedPlaces({ db, clock }: Desk, brandId: number, limit: number): Promise<number> {
  const cameLately = gt(customers.came_at, later(clock.now(), -EARNED_PLACES.days * DAY));
  return Math.min(
    EARNED_PLACES.timesLimit * limit,
    await db.$count(customers, and(eq(customers.brand_id, brandId), cameLately)),
  );
}

/**
 * Ask before any IM that the relay sends for a brand outside its team, in the same transaction. It counts a stranger
 * towards the day's limit, and costs no query for a customer who has come before.
 */
export async function mayIm(
  tx: Tx,
  brand: BrandRow,
  { avatar_uuid, came_at, vouched_at }: Recipient,
): Promise<boolean> {
  if (brand.suspended_at) return false;
  if (came_at || (await hasPlace(tx, brand.id, avatar_uuid))) return true;
  const { limit, hasPlan } = await termsOf(tx, brand);
  const earned = vouched_at && hasPlan ? await earnedPlaces(tx, brand.id, limit) : 0;
  return takePlace(tx, brand, avatar_uuid, { limit, earned });
}

/**
 * The same, for news that can wait. It gives what to queue the IM with, or undefined if there is to be none. An IM to
 * someone who is said to have come waits for a free place, and takes none if the brand's own avatar sends it.
 */
export async function passForIm(
  tx: Tx,
  brand: BrandRow,
  customer: Recipient,
  { byAvatar = false } = {},
): Promise<{ awaitsLimit: boolean } | undefined> {
  if (brand.suspended_at) return undefined;
  const isVouched = customer.vouched_at !== null && customer.came_at === null;
  if (!(isVouched && byAvatar) && (await mayIm(tx, brand, customer))) return { awaitsLimit: false };
  return isVouched ? { awaitsLimit: true } : undefined;
}

/** For an IM that is the whole point of a request. The avatar need not be a customer. */
export async function requireMayIm(tx: Tx, brand: BrandRow, avatar_uuid: string): Promise<void> {
  await requireAvatarNotBanned(tx, avatar_uuid);
  const customer = await findCustomer(tx, brand.id, avatar_uuid);
  if (await mayIm(tx, brand, customer ?? { avatar_uuid, came_at: null, vouched_at: null })) return;
  throw new Refusal(429, 'stranger_limit', phrase('refusal.strangerLimit'));
}

/** Call it only for what the brand cannot forge: the use of a link or code that went by the relay. */
export async function noteCame(desk: Desk, customer: CustomerRow): Promise<void> {
  if (customer.came_at) return;
  await desk.db.update(customers).set({ came_at: desk.clock.now() }).where(eq(customers.id, customer.id));
  await freePlace(desk, customer.brand_id, customer.avatar_uuid);
}

/** Call it when the brand's kiosk or avatar says that they came. Being named by staff, a sale or an import is not that. */
export async function noteVouched({ db, clock }: Desk, customer: CustomerRow): Promise<void> {
  if (!customer.vouched_at && !customer.came_at)
    await db.update(customers).set({ vouched_at: clock.now() }).where(eq(customers.id, customer.id));
}
