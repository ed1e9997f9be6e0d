import { sendsIms } from '#server/brands/brand/policy.ts';
import { transact } from '#server/platform/desk/desk.ts';
import type { Router } from '#server/platform/http/router.ts';
import { changeCustomer } from '../customers/change-customer.ts';
import { withdrawMessages } from '../tickets/withdraw-messages.ts';

export function portalPreferenceRoutes(route: Router): void {
  route('GET /brands/:brandId/customer-tickets/preferences', ({ caller: { customer } }) => ({
    ...customer,
    is_blocked: customer.blocked_at !== null,
  }));

  route('PUT /brands/:brandId/customer-tickets/preferences', ({ desk, caller: { brand, customer }, body }) =>
    transact(desk, async (tx) => {
      const changed = await changeCustomer(tx, customer, body);
      if (body.ims_stopped) await withdrawMessages(tx, customer, 'customer');
      const message =
        changed.ims_stopped || !sendsIms(brand)
          ? 'Answers will wait for you here.'
          : 'Answers will reach you in-world.';
      return { success: true, message, ...changed, is_blocked: changed.blocked_at !== null };
    }),
  );
}
