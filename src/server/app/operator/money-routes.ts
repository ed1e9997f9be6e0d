import { asc } from 'drizzle-orm';
import { lindens } from '#contracts/platform/lindens.ts';
import { plural } from '#contracts/platform/text.ts';
import { savePlan } from '#server/billing/subscriptions/plans.ts';
import { plans, type PlanRow } from '#server/billing/subscriptions/schema.ts';
import { grantVip, revokeVip } from '#server/billing/subscriptions/vip.ts';
import { adjustBalance } from '#server/billing/wallet/adjust-balance.ts';
import { requireBilling } from '#server/billing/wallet/billing-switch.ts';
import { historyOf } from '#server/billing/wallet/history.ts';
import { balanceOf } from '#server/billing/wallet/ledger.ts';
import { transact } from '#server/platform/desk/desk.ts';
import type { Router } from '#server/platform/http/router.ts';
import { once } from '#server/platform/idempotency/idempotency.ts';
import { findHolder } from './holders.ts';
import { anyBrand } from './hosted-brands.ts';
import { logAct } from './log.ts';
import { offsetOf, PAGE_SIZE, pagesOf } from './paging.ts';

function describe({ name, monthly_price_l, max_brands, max_tickets, offered }: PlanRow): string {
  const tickets = max_tickets === null ? 'unlimited tickets' : plural(max_tickets, 'ticket');
  return `${name}: ${lindens(monthly_price_l)} a month, ${plural(max_brands, 'brand')}, ${tickets}${offered ? '' : ', not on sale'}`;
}

export function operatorMoneyRoutes(route: Router): void {
  route('GET /operator/plans', async ({ desk }) => {
    requireBilling(desk);
    return {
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
    return transact(desk, async (tx) =>
      logAct(tx, caller.user, `Changed the plan ${describe(await savePlan(tx, body, params.planId))}`),
    );
  });

  route('PUT /operator/vip', ({ desk, caller, body: { brand_id, vip } }) => {
    requireBilling(desk);
    return transact(desk, async (tx) => {
      const { name } = await anyBrand(tx, brand_id);
      await (vip ? grantVip : revokeVip)(tx, brand_id);
      return logAct(tx, caller.user, `${vip ? 'Granted' : 'Ended'} VIP for ${name} (#${brand_id})`);
    });
  });

  route('GET /operator/ledger', async ({ desk, query }) => {
    requireBilling(desk);
    const { name, wallet } = await findHolder(desk, query.holder);
    const page = { search: '', limit: PAGE_SIZE, offset: offsetOf(query.page) };
    const { transactions, total } = await historyOf(desk, wallet, [], page);
    return { name, balance_l: await balanceOf(desk, wallet), transactions, pages: pagesOf(total) };
  });

  route('POST /operator/adjustments', async ({ desk, caller, body, idempotency }) => {
    requireBilling(desk);
    const { name, holder } = await findHolder(desk, body.holder);
    return once(desk, idempotency, async (tx) => {
      const { amount_l } = await adjustBalance(tx, caller.user, { ...body, holder });
      const move = body.change_l > 0 ? `Gave ${lindens(amount_l)} to` : `Took ${lindens(amount_l)} from`;
      return logAct(tx, caller.user, `${move} ${name}: ${body.reason}`);
    });
  });
}
