import { and, eq, isNull, sql } from 'drizzle-orm';
import type { z } from 'zod';
import type { merchant } from '#contracts/app/operator/business-routes.ts';
import { purchases } from '#server/billing/subscriptions/schema.ts';
import { avatarWallet, balanceOf } from '#server/billing/wallet/ledger.ts';
import { ledgerEntries, ledgerPostings } from '#server/billing/wallet/schema.ts';
import { members } from '#server/brands/brand/schema.ts';
import { users, type UserRow } from '#server/identity/auth/schema.ts';
import { theRow } from '#server/platform/database/engine.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { notFound } from '#server/platform/refusal.ts';

type Merchant = z.output<typeof merchant>;

async function moneyOf(desk: Desk, { id, avatar_uuid }: UserRow): Promise<Merchant['money']> {
  const wallet = avatarWallet(avatar_uuid);
  const topUps = await desk.db
    .select({ top_ups_l: sql`coalesce(sum(${ledgerEntries.amount_l}), 0)`.mapWith(Number) })
    .from(ledgerPostings)
    .innerJoin(ledgerEntries, eq(ledgerEntries.id, ledgerPostings.entry_id))
    .where(and(eq(ledgerPostings.account, wallet), eq(ledgerEntries.kind, 'topup')));
  const sales = await desk.db
    .select({ sales_l: sql`coalesce(sum(${purchases.amount_paid_l}), 0)`.mapWith(Number) })
    .from(purchases)
    .innerJoin(members, and(eq(members.brand_id, purchases.brand_id), eq(members.role, 'owner')))
    .where(and(eq(members.user_id, id), isNull(purchases.reversal_id)));
  return { ...theRow(topUps), ...theRow(sales), balance_l: await balanceOf(desk, wallet) };
}

export async function merchantRecord(desk: Desk, userId: number): Promise<Merchant> {
  const [user] = await desk.db.select().from(users).where(eq(users.id, userId));
  if (!user) throw notFound('There is no such merchant.');
  return {
    ...user,
    name: user.avatar_name,
    uuid: user.avatar_uuid,
    money: desk.config.billing ? await moneyOf(desk, user) : null,
  };
}
