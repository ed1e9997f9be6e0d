import { and, eq, lt, sql, type SQL } from 'drizzle-orm';
import { periodLabel } from '#contracts/billing/terms.ts';
import { later } from '#contracts/platform/time.ts';
import { recordAudit } from '#server/brands/audit-log/record.ts';
import { lockEvenIfDeleted } from '#server/brands/brand/change-brand.ts';
import { brandNotFound, ownerOf } from '#server/brands/brand/queries.ts';
import type { BrandRow } from '#server/brands/brand/schema.ts';
import type { UserRow } from '#server/identity/auth/schema.ts';
import { theRow } from '#server/platform/database/engine.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { conflict, notFound } from '#server/platform/refusal.ts';
import { keyOf, noteWithdrawal } from '#server/platform/withdrawals/note.ts';
import { avatarWallet, brandWallet, holderOf, isPersonal, lockMoney, post } from '../wallet/ledger.ts';
import { ledgerPostings, type Wallet } from '../wallet/schema.ts';
import { tellAvatar } from '../wallet/tell-avatar.ts';
import { addMonths, latest } from './calendar.ts';
import { withoutRises } from './known-prices.ts';
import type { SubscriptionWithPlan } from './life-cycle.ts';
import { tellEachPayerOnce } from './notices.ts';
import { loadSubscription, updateSubscription } from './queries.ts';
import { purchases, type PurchaseRow, type Replaced, type SubscriptionRow } from './schema.ts';
import { shedBrands } from './slots.ts';

/** Each purchase builds on the one before, so only the latest of a subscription that stands can be reversed. */
export const isReversible: SQL<boolean> = sql`(purchases.entry_id is not null and purchases.reversal_id is null and not exists (
  select from purchases newer where newer.subscription_id = purchases.subscription_id
    and newer.id > purchases.id and newer.entry_id is not null and newer.reversal_id is null))`;

/** For a purchase that kept no record of what it replaced: the same plan, less the time that its L$ are worth. */
function lessItsWorth(
  { subscription, plan }: SubscriptionWithPlan,
  amount_l: number,
): { before: Replaced; until: Date } {
  const { plan_id, plan_before_vip, paid_spans, known_prices } = subscription;
  const last = paid_spans.at(-1) ?? { from: new Date(0).toISOString(), months: 0, monthly_price_l: 1 };
  const [from, months] = [new Date(last.from), Math.max(0, last.months - amount_l / last.monthly_price_l)];
  const before = {
    plan_id: plan?.is_vip ? plan_before_vip : plan_id,
    ends_at: addMonths(from, months).toISOString(),
    paid_spans: [...paid_spans.slice(0, -1), ...(months > 0 ? [{ ...last, months }] : [])],
    known_prices,
  };
  return { before, until: addMonths(from, last.months) };
}

/** Days that were granted since are kept. The end never moves into the past, so the week of grace is still to come. */
function undo(
  current: SubscriptionWithPlan,
  { replaced, paid_until, amount_paid_l }: PurchaseRow,
  now: Date,
): Partial<SubscriptionRow> {
  const { before, until } =
    replaced && paid_until ? { before: replaced, until: paid_until } : lessItsWorth(current, amount_paid_l);
  const granted = current.subscription.ends_at.getTime() - until.getTime();
  return {
    ...(current.plan?.is_vip ? { plan_before_vip: before.plan_id } : { plan_id: before.plan_id }),
    ...(until > now && { ends_at: later(latest(new Date(before.ends_at), now), granted) }),
    ...(before.plan_id === null && { period: null }),
    paid_spans: before.paid_spans,
    // The owner may be another by now.
    known_prices: withoutRises(before.known_prices),
    // It would buy the same again.
    auto_renews: false,
  };
}

/** The wallet that paid. A brand that is gone has handed its balance to its owner, and so does this. */
async function walletToRefund(tx: Tx, entryId: number, brand: BrandRow): Promise<Wallet> {
  const paid = and(eq(ledgerPostings.entry_id, entryId), lt(ledgerPostings.change_l, 0));
  const wallet = theRow(await tx.db.select().from(ledgerPostings).where(paid)).account as Wallet;
  const isGone = wallet === brandWallet(brand.id) && (brand.deleted_at ?? brand.purged_at);
  return isGone ? avatarWallet((await ownerOf(tx, brand.id)).avatar_uuid) : wallet;
}

async function lockPurchase(tx: Tx, entryId: number): Promise<{ purchase: PurchaseRow; brand: BrandRow }> {
  const which = eq(purchases.entry_id, entryId);
  const [seen] = await tx.db.select().from(purchases).where(which);
  if (!seen) throw notFound('There is no such purchase.');
  const brand = await lockEvenIfDeleted(tx, seen.brand_id);
  if (!brand) throw brandNotFound();
  await lockMoney(tx);
  const purchase = theRow(await tx.db.select().from(purchases).where(which));
  if (purchase.reversal_id) throw conflict('This purchase is already reversed.', 'already_reversed');
  if ((await tx.db.$count(purchases, and(which, isReversible))) === 0)
    throw conflict('A later purchase builds on this one. Reverse that first.', 'not_latest');
  return { purchase, brand };
}

/** Gives back all the L$ of the purchase that a ledger entry paid for, and takes back what they bought. */
export async function reversePurchase(
  tx: Tx,
  operator: UserRow,
  entryId: number,
  reason: string,
): Promise<{ brand: BrandRow; bought: string; amount_l: number }> {
  const { purchase, brand } = await lockPurchase(tx, entryId);
  const { tier_name, payment_period, amount_paid_l: amount_l } = purchase;
  const bought = payment_period === 'vip' ? tier_name : `${periodLabel(payment_period)} of ${tier_name}`;
  const to = await walletToRefund(tx, entryId, brand);
  const entry = await post(tx, {
    kind: 'reversal',
    from: 'sales',
    to,
    amount_l,
    brand_name: brand.name,
    actor_id: operator.id,
    description: `Reversed ${bought}: ${reason}`,
  });
  await tx.db.update(purchases).set({ reversal_id: entry.id }).where(eq(purchases.id, purchase.id));

  const former = await loadSubscription(tx, purchase.subscription_id);
  const subscription = await updateSubscription(
    tx,
    former.subscription,
    undo(former, purchase, tx.clock.now()),
  );
  await noteWithdrawal(tx, 'renewal', { brand: keyOf(brand), isOn: false }, { about: subscription.id });
  const values = { bought, amount_l, reason };
  if (!brand.purged_at) await recordAudit(tx, { brand, user: operator }, 'money.reversed', values);
  const told = await tellEachPayerOnce(tx, subscription, {
    kind: 'billing.reversed',
    values: {
      ...values,
      to: isPersonal(to) ? "the payer's personal balance" : `the balance of ${brand.name}`,
      until: former.plan?.is_vip ? null : subscription.ends_at.toISOString(),
      wasOn: former.subscription.auto_renews,
    },
    severity: 'warning',
  });
  // The brand that paid may have left the plan since, and whoever paid may have left the team.
  const holder = isPersonal(to) ? holderOf(to) : (await ownerOf(tx, brand.id)).avatar_uuid;
  if (!told.has(holder))
    await tellAvatar(tx, holder, {
      kind: 'wallet.reversed',
      values: { ...values, brand: brand.name, toBrand: !isPersonal(to) },
    });
  if (subscription.plan_id !== former.subscription.plan_id) await shedBrands(tx, former);
  return { brand, bought, amount_l };
}
