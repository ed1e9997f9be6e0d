import { sendsIms } from '#server/brands/brand/policy.ts';
import { transact } from '#server/platform/desk/desk.ts';
import type { Router } from '#server/platform/http/router.ts';
import { once } from '#server/platform/idempotency/idempotency.ts';
import { forbidden } from '#server/platform/refusal.ts';
import { deliverPackage } from './deliver-package.ts';
import { openTestTicket } from './open-test-ticket.ts';
import { progressOf } from './progress.ts';

export function setupGuideRoutes(route: Router): void {
  route('GET /brands/:brandId/setup', ({ desk, caller: { brand, user } }) =>
    progressOf(desk, brand.id, user.avatar_uuid),
  );

  route('POST /brands/:brandId/test-ticket', async ({ desk, caller: { brand, user }, idempotency }) => ({
    success: true,
    message: sendsIms(brand)
      ? 'Your test ticket is open. Answer it, and the reply reaches you in-world.'
      : "Your test ticket is open. This brand's IMs are off, so the reply will not reach you in-world.",
    ticket_id: await once(desk, idempotency, (tx) => openTestTicket(tx, brand, user)),
  }));

  route(
    'POST /package/deliver',
    async ({ desk, caller: { user }, body: { userUuid = user.avatar_uuid } }) => {
      if (userUuid !== user.avatar_uuid) throw forbidden('The setup package can only go to your own avatar.');
      await transact(desk, (tx) => deliverPackage(tx, userUuid));
      return {
        success: true,
        message:
          'Package delivery initiated successfully! Check your Second Life inventory for the setup package.',
      };
    },
  );
}
