import { asc } from 'drizzle-orm';
import type { SalesTerms } from '#contracts/billing/subscriptions/routes.ts';
import { discountOn, periodLabel, PERIODS } from '#contracts/billing/terms.ts';
import { lindens } from '#contracts/platform/lindens.ts';
import { plural } from '#contracts/platform/text.ts';
import { offeredPlans, savePlan } from '#server/billing/subscriptions/plans.ts';
import { sweepPrices } from '#server/billing/subscriptions/price-notices.ts';
import { plans, type PlanRow } from '#server/billing/subscriptions/schema.ts';
import { confirmPlans, isSelling } from '#server/billing/subscriptions/selling.ts';
import { grantVip, revokeVip } from '#server/billing/subscriptions/vip.ts';
import { requireBilling } from '#server/billing/wallet/billing-switch.ts';
import { historyOf } from '#server/billing/wallet/history.ts';
import { balanceOf } from '#server/billing/wallet/ledger.ts';
import { saveSalesTerms } from '#server/billing/wallet/sales-terms.ts';
import { brandById } from '#server/brands/brand/queries.ts';
import { transact, type Tx } from '#server/platform/desk/desk.ts';
import type { Router } from '#server/platform/http/router.ts';
import { once } from '#server/platform/idempotency/idempotency.ts';
import { sendLive } from '#server/platform/live/live-channel.ts';
import { conflict } from '#server/platform/refusal.ts';
import { findHolder } from './holders.ts';
import { logAct, logCorrection } from './log.ts';
import { offsetOf, PAGE_SIZE, pagesOf } from './paging.ts';

function describe({ name, monthly_price_l, max_brands, max_tickets, offered }: PlanRow): string {
  const tickets = max_tickets === null ? 'unlimited tickets' : plural(max_tickets, 'ticket');
  return `${name}: ${lindens(monthly_price_l)} a month, ${plural(max_brands, 'brand')}, ${tickets}${offered ? '' : ', not on sale'}`;
}

function describeTerms(terms: SalesTerms): string {
  const trial = `a trial of ${plural(terms.trial_days, 'day')} and ${plural(terms.trial_tickets, 'ticket')}`;
  const discounts = PERIODS.slice(1).map(
    (period) => `${discountOn(terms, period)}% off ${periodLabel(period)}`,
  );
  return `${trial}; ${discounts.join(', ')}; pay buttons of ${terms.pay_buttons.map(lindens).join(', ')}`;
}

/** Open pages show the new prices, and those whom a rise touches are told before the operator gets an answer. */
function publishPrices(tx: Tx): void {
  sendLive(tx, ['staff'], { type: 'operator' });
  tx.afterCommit(sweepPrices);
}

export function operatorMoneyRoutes(route: Router): void {
  route('GET /operator/plans', async ({ desk }) => {
    requireBilling(desk);
    return {
      is_selling: await isSelling(desk),
      plans: await desk.db
        .select()
        .from(plans)
        .orderBy(asc(plans.is_vip), asc(plans.monthly_price_l), asc(plans.id)),
    };
  });

  route('POST /operator/plans', ({ desk, caller, body, idempotency }) => {
    requireBilling(desk);
    return once(desk, idempotency, async (tx) =>
      logAct(tx, caller.user, `Added the plan ${describe(await savePlan(tx, body))}`),
    );
  });

  route('PUT /operator/plans/:planId', ({ desk, caller, params, body }) => {
    requireBilling(desk);
    return transact(desk, async (tx) => {
      const plan = await savePlan(tx, body, params.planId);
      publishPrices(tx);
      return logAct(tx, caller.user, `Changed the plan ${describe(plan)}`);
    });
  });

  route('POST /operator/plans/confirm', ({ desk, caller }) => {
    requireBilling(desk);
    return transact(desk, async (tx) => {
      if (!(await confirmPlans(tx))) throw conflict('The plans are already on sale.');
      publishPrices(tx);
      const paid = (await offeredPlans(tx)).filter(({ is_vip }) => !is_vip);
      return logAct(
        tx,
        caller.user,
        `Confirmed the plans: ${paid.map(({ name, monthly_price_l }) => `${name} at ${lindens(monthly_price_l)}`).join(', ') || 'none is on sale'}`,
      );
    });
  });

  route('PUT /operator/sales-terms', ({ desk, caller, body }) => {
    requireBilling(desk);
    return transact(desk, async (tx) => {
      const terms = await saveSalesTerms(tx, body);
      publishPrices(tx);
      return logAct(tx, caller.user, `Changed the terms of sale: ${describeTerms(terms)}`);
    });
  });

  route('PUT /operator/vip', ({ desk, caller, body: { brand_id, vip } }) => {
    requireBilling(desk);
    return transact(desk, async (tx) => {
      const { name } = await brandById(tx, brand_id);
      await (vip ? grantVip : revokeVip)(tx, brand_id);
      return logCorrection(tx, caller.user, `${vip ? 'Granted' : 'Ended'} VIP for ${name} (#${brand_id})`);
    });
  });

  route('GET /operator/ledger', async ({ desk, query }) => {
    requireBilling(desk);
    const { name, wallet } = await findHolder(desk, query.holder);
    const page = { search: '', limit: PAGE_SIZE, offset: offsetOf(query.page) };
    const { transactions, total } = await historyOf(desk, wallet, [], page);
    return { name, balance_l: await balanceOf(desk, wallet), transactions, pages: pagesOf(total) };
  });
}
