import { and, asc, count, eq, gt, gte, isNotNull, lte, sql, type SQL } from 'drizzle-orm';
import type { z } from 'zod';
import type { overview } from '#contracts/app/operator/business-routes.ts';
import { LAPSE_DAYS } from '#contracts/billing/terms.ts';
import { isoDate } from '#contracts/platform/time.ts';
import { addDays } from '#server/billing/subscriptions/calendar.ts';
import { isRenewalFunded, nextPrice } from '#server/billing/subscriptions/renewal.ts';
import { isStopped } from '#server/billing/subscriptions/suspended.ts';
import { plans, subscriptions } from '#server/billing/subscriptions/schema.ts';
import { readSalesTerms } from '#server/billing/wallet/sales-terms.ts';
import { ledgerEntries, ledgerPostings, type Account } from '#server/billing/wallet/schema.ts';
import { brands } from '#server/brands/brand/schema.ts';
import { users } from '#server/identity/auth/schema.ts';
import { countWhere } from '#server/platform/database/aggregates.ts';
import { theRow } from '#server/platform/database/engine.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { PAGE_SIZE } from './paging.ts';

type Overview = z.output<typeof overview>;

const SOON_DAYS = 14;

const postedWhere = (which: SQL | undefined, sign: 1 | -1 = 1): SQL<number> =>
  sql`coalesce(sum(${ledgerPostings.change_l}) filter (where ${which}), 0) * ${sql.raw(String(sign))}`.mapWith(
    Number,
  );
const on = (account: Account): SQL => eq(ledgerPostings.account, account);

const TAKINGS = { top_ups_l: postedWhere(on('terminal'), -1), sales_l: postedWhere(on('sales')) };

/** One statement, so that the figures add up. */
async function totals({ db }: Desk): Promise<Pick<Overview, `${string}_l` & keyof Overview>> {
  return theRow(
    await db
      .select({
        ...TAKINGS,
        reversals_l: postedWhere(and(on('sales'), sql`${ledgerPostings.change_l} < 0`), -1),
        repayments_l: postedWhere(on('repayments')),
        adjustments_l: postedWhere(on('adjustments'), -1),
        balances_l: postedWhere(sql`${ledgerPostings.account} like '%:%'`),
      })
      .from(ledgerPostings),
  );
}

async function byDay({ db, clock }: Desk, days: number): Promise<Overview['by_day']> {
  const dateOf = (ago: number): string => isoDate(addDays(clock.now(), -ago));
  const rows = await db
    .select({
      date: sql<string>`to_char(${ledgerEntries.created_at} at time zone 'UTC', 'YYYY-MM-DD')`,
      ...TAKINGS,
    })
    .from(ledgerEntries)
    .innerJoin(ledgerPostings, eq(ledgerPostings.entry_id, ledgerEntries.id))
    .where(gte(ledgerEntries.created_at, new Date(dateOf(days - 1))))
    .groupBy(sql`1`);
  const found = new Map(rows.map((row) => [row.date, row]));
  return Array.from({ length: days }, (_, at) => dateOf(days - 1 - at)).map(
    (date) => found.get(date) ?? { date, top_ups_l: 0, sales_l: 0 },
  );
}

async function subscribers({ db, clock }: Desk): Promise<Pick<Overview, 'paying' | 'trials'>> {
  const runs = and(gt(subscriptions.ends_at, clock.now()), isNotNull(subscriptions.paying_brand_id));
  const isTrial = eq(subscriptions.began_as_trial, true);
  const hasPaid = sql`exists (select from purchases
    where subscription_id = subscriptions.id and entry_id is not null and reversal_id is null)`;
  const { paying, ...trials } = theRow(
    await db
      .select({
        paying: countWhere(and(runs, eq(plans.is_vip, false))),
        started: countWhere(isTrial),
        running: countWhere(and(isTrial, runs, sql`${plans.id} is null`)),
        converted: countWhere(and(isTrial, hasPaid)),
      })
      .from(subscriptions)
      .leftJoin(plans, eq(plans.id, subscriptions.plan_id)),
  );
  return { paying, trials };
}

async function endingSoon(desk: Desk): Promise<Pick<Overview, 'ending' | 'ending_count'>> {
  const [terms, now] = [await readSalesTerms(desk), desk.clock.now()];
  const rows = await desk.db
    .select({
      subscription: subscriptions,
      plan: plans,
      brand_id: brands.id,
      brand_name: brands.name,
      owner_id: users.id,
      owner_name: users.avatar_name,
      all: sql`${count()} over ()`.mapWith(Number),
    })
    .from(subscriptions)
    .leftJoin(plans, eq(plans.id, subscriptions.plan_id))
    .innerJoin(brands, eq(brands.id, subscriptions.paying_brand_id))
    .innerJoin(users, eq(users.id, subscriptions.owner_id))
    .where(
      and(
        gt(subscriptions.ends_at, addDays(now, -LAPSE_DAYS.grace)),
        lte(subscriptions.ends_at, addDays(now, SOON_DAYS)),
        sql`${plans.is_vip} is not true`,
      ),
    )
    // Paid plans first, so that a crowd of trials cannot hide them.
    .orderBy(sql`${plans.id} is null`, asc(subscriptions.ends_at), asc(subscriptions.id))
    .limit(PAGE_SIZE);
  const ending = rows.map(async (row): Promise<Overview['ending'][number]> => {
    const { ends_at, auto_renews } = row.subscription;
    const isOn = auto_renews && !(await isStopped(desk, row.subscription));
    return {
      ...row,
      plan_name: row.plan?.name ?? null,
      ends_at,
      is_in_grace: ends_at <= now,
      price_l: nextPrice(row, terms, now)?.amount_l ?? null,
      renewal: (await isRenewalFunded(desk, row)) ? 'funded' : isOn ? 'short' : 'off',
    };
  });
  return { ending: await Promise.all(ending), ending_count: rows[0]?.all ?? 0 };
}

export async function overviewOf(desk: Desk, days: number): Promise<Overview> {
  return {
    ...(await totals(desk)),
    by_day: await byDay(desk, days),
    ...(await subscribers(desk)),
    ...(await endingSoon(desk)),
  };
}
