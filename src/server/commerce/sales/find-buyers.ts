import { and, asc, desc, eq, isNull, or, sql } from 'drizzle-orm';
import { avatarUuidIn } from '#contracts/grid/avatars/names.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { notFound } from '#server/platform/refusal.ts';
import { usernameOf } from './buyers.ts';
import { buyers, sales, type BuyerRow } from './schema.ts';

const SHOWN = 10;

/** By UUID, or by any part of a name, with an exact name first. */
export async function searchBuyers(
  { db }: Desk,
  brandId: number,
  search: string,
): Promise<{ buyers: (BuyerRow & { purchases: number })[]; has_more: boolean }> {
  const [uuid, username] = [avatarUuidIn(search), usernameOf(search)];
  const matches = uuid ? eq(buyers.uuid, uuid) : sql`strpos(${buyers.username}, ${username}) > 0`;
  const found = await db
    .select()
    .from(buyers)
    .where(and(eq(buyers.brand_id, brandId), matches))
    .orderBy(desc(eq(buyers.username, username)), asc(buyers.username))
    .limit(SHOWN + 1);
  const counted = found.slice(0, SHOWN).map(async (buyer) => ({
    ...buyer,
    purchases: await db.$count(sales, or(eq(sales.payer_id, buyer.id), eq(sales.recipient_id, buyer.id))),
  }));
  return { buyers: await Promise.all(counted), has_more: found.length > SHOWN };
}

export async function requireBuyer({ db }: Desk, brandId: number, buyerId: number): Promise<BuyerRow> {
  const [buyer] = await db
    .select()
    .from(buyers)
    .where(and(eq(buyers.brand_id, brandId), eq(buyers.id, buyerId), isNull(buyers.erased_at)));
  if (!buyer) throw notFound('That buyer was erased already, or does not exist.');
  return buyer;
}
