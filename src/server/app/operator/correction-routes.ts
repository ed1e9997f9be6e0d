import { lindens } from '#contracts/platform/lindens.ts';
import { plural } from '#contracts/platform/text.ts';
import { grantDays } from '#server/billing/subscriptions/grant-days.ts';
import { tellPayers } from '#server/billing/subscriptions/notices.ts';
import { reversePurchase } from '#server/billing/subscriptions/reverse-purchase.ts';
import { adjustBalance, recordRepayment } from '#server/billing/wallet/adjust-balance.ts';
import { requireBilling } from '#server/billing/wallet/billing-switch.ts';
import { tellAvatar } from '#server/billing/wallet/tell-avatar.ts';
import { brandById } from '#server/brands/brand/queries.ts';
import type { Router } from '#server/platform/http/router.ts';
import { once } from '#server/platform/idempotency/idempotency.ts';
import { findHolder } from './holders.ts';
import { logCorrection } from './log.ts';

export function correctionRoutes(route: Router): void {
  route(
    'POST /operator/adjustments',
    async ({ desk, caller, body: { holder: text, ...values }, idempotency }) => {
      requireBilling(desk);
      const { name, holder } = await findHolder(desk, text);
      return once(desk, idempotency, async (tx) => {
        const { amount_l } = await adjustBalance(tx, caller.user, { ...values, holder });
        if ('avatarUuid' in holder)
          await tellAvatar(tx, holder.avatarUuid, { kind: 'wallet.adjusted', values });
        else await tellPayers(tx, await brandById(tx, holder.brandId), { kind: 'billing.adjusted', values });
        const move = values.change_l > 0 ? `Gave ${lindens(amount_l)} to` : `Took ${lindens(amount_l)} from`;
        return logCorrection(tx, caller.user, `${move} ${name}: ${values.reason}`);
      });
    },
  );

  route(
    'POST /operator/repayments',
    async ({ desk, caller, body: { holder: text, ...values }, idempotency }) => {
      requireBilling(desk);
      const { name, holder } = await findHolder(desk, text);
      return once(desk, idempotency, async (tx) => {
        await recordRepayment(tx, caller.user, { ...values, holder });
        if ('avatarUuid' in holder)
          await tellAvatar(tx, holder.avatarUuid, { kind: 'wallet.repaid', values });
        else await tellPayers(tx, await brandById(tx, holder.brandId), { kind: 'billing.repaid', values });
        return logCorrection(
          tx,
          caller.user,
          `Recorded a repayment of ${lindens(values.amount_l)} to ${name}: ${values.reason}`,
        );
      });
    },
  );

  route(
    'POST /operator/payments/:paymentId/reversal',
    ({ desk, caller, params, body: { reason }, idempotency }) => {
      requireBilling(desk);
      return once(desk, idempotency, async (tx) => {
        const { brand, bought, amount_l } = await reversePurchase(tx, caller.user, params.paymentId, reason);
        return logCorrection(
          tx,
          caller.user,
          `Reversed ${bought} for ${brand.name} (#${brand.id}), and gave back ${lindens(amount_l)}: ${reason}`,
        );
      });
    },
  );

  route('POST /operator/brands/:brandId/days', ({ desk, caller, params, body, idempotency }) => {
    requireBilling(desk);
    return once(desk, idempotency, async (tx) => {
      const { name, id } = await grantDays(tx, caller.user, params.brandId, body);
      return logCorrection(
        tx,
        caller.user,
        `Granted ${plural(body.days, 'day')} to ${name} (#${id}): ${body.reason}`,
      );
    });
  });
}
