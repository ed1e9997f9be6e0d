import { sendsIms } from '#server/brands/brand/policy.ts';
import { transact } from '#server/platform/desk/desk.ts';
import type { Router } from '#server/platform/http/router.ts';
import { changeCustomer } from '../customers/change-customer.ts';
import { withdrawMessages } from '../tickets/withdraw-messages.ts';

export function portalPreferenceRoutes(route: Router): void {
  route('GET /brands/:brandId/customer-tickets/preferences', ({ caller: { customer } }) => ({
    ims_stopped: customer.ims_stopped,
    is_blocked: customer.blocked_at !== null,
  }));

  route('PUT /brands/:brandId/customer-tickets/preferences', ({ desk, caller: { brand, customer }, body }) =>
    transact(desk, async (tx) => {
      const { ims_stopped } = body;
      await changeCustomer(tx, customer, { ims_stopped });
      if (ims_stopped) await withdrawMessages(tx, customer, 'customer');
      const message =
        ims_stopped || !sendsIms(brand)
          ? 'Answers will wait for you here.'
          : 'Answers will reach you in-world.';
      return { success: true, message, ims_stopped, is_blocked: customer.blocked_at !== null };
    }),
  );
}
