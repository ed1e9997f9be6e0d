import { and, eq } from 'drizzle-orm';
import type { z } from 'zod';
import type { refund } from '#contracts/commerce/refunds/routes.ts';
import { REFUND_STATUS_LABELS } from '#contracts/commerce/refunds/rules.ts';
import { changeBrand } from '#server/brands/brand/change-brand.ts';
import { teamOf } from '#server/brands/brand/queries.ts';
import { theRow } from '#server/platform/database/engine.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import type { Router } from '#server/platform/http/router.ts';
import { once } from '#server/platform/idempotency/idempotency.ts';
import { requireTicket } from '#server/support/tickets/queries.ts';
import { boxesOf } from '../boxes/queries.ts';
import {
  approveRefund,
  declineRefund,
  findPayer,
  mayApprove,
  requestRefund,
  settleRefund,
} from './decide.ts';
import { allowanceOf, limitsOf, setLimit } from './limits.ts';
import { refundBoxesOf, refundRecords } from './queries.ts';
import { refunds } from './schema.ts';

async function answer(
  desk: Desk,
  brandId: number,
  id: string,
): Promise<{ success: true; message: string; refund: z.output<typeof refund> }> {
  const found = theRow(await refundRecords(desk, brandId, eq(refunds.id, id)));
  return {
    success: true,
    message: `Refund: ${REFUND_STATUS_LABELS[found.status].toLowerCase()}`,
    refund: found,
  };
}

export function refundRoutes(route: Router): void {
  route(
    'POST /brands/:brandId/tickets/:ticketId/refunds',
    async ({ desk, caller, params, body, idempotency }) => {
      if (body.method === 'box') await findPayer(desk, caller, params.ticketId, body.purchase_id);
      const id = await once(desk, idempotency, (tx) =>
        changeBrand(tx, caller, 'refunds', (locked, actor) =>
          requestRefund(locked, actor, params.ticketId, body),
        ),
      );
      return answer(desk, caller.brand.id, id);
    },
  );

  route('GET /brands/:brandId/tickets/:ticketId/refunds', async ({ desk, caller, params }) => {
    const { ticket } = await requireTicket(desk, caller, params.ticketId);
    return {
      refunds: await refundRecords(desk, caller.brand.id, eq(refunds.ticket_id, ticket.id)),
      may_approve: mayApprove(caller),
      allowance_l: await allowanceOf(desk, caller),
      has_box: (await boxesOf(desk, caller.brand.id, 'refund-box')).length > 0,
    };
  });

  route('GET /brands/:brandId/refunds', async ({ desk, caller: { brand }, query: { show, page } }) => {
    const which = show === 'all' ? undefined : eq(refunds.status, show);
    const total = await desk.db.$count(refunds, and(eq(refunds.brand_id, brand.id), which));
    return { refunds: await refundRecords(desk, brand.id, which, page), total, page };
  });

  route('POST /brands/:brandId/refunds/:refund/approve', async ({ desk, caller, params }) => {
    await changeBrand(desk, caller, 'refunds', (tx, actor) => approveRefund(tx, actor, params.refund));
    return answer(desk, caller.brand.id, params.refund);
  });

  route('POST /brands/:brandId/refunds/:refund/decline', async ({ desk, caller, params }) => {
    await changeBrand(desk, caller, 'refunds', (tx, actor) => declineRefund(tx, actor, params.refund));
    return answer(desk, caller.brand.id, params.refund);
  });

  route('POST /brands/:brandId/refunds/:refund/settle', async ({ desk, caller, params, body }) => {
    await changeBrand(desk, caller, 'refunds', (tx, actor) => settleRefund(tx, actor, params.refund, body));
    return answer(desk, caller.brand.id, params.refund);
  });

  route('GET /brands/:brandId/refund-settings', async ({ desk, caller: { brand } }) => {
    const limits = await limitsOf(desk, brand.id);
    return {
      boxes: await refundBoxesOf(desk, brand.id),
      limits: (await teamOf(desk, brand.id)).map(({ user, role }) => ({
        user_id: user.id,
        name: user.avatar_name,
        role,
        limit_l: limits.get(user.id) ?? 0,
      })),
    };
  });

  route('PUT /brands/:brandId/members/:userId/refund-limit', async ({ desk, caller, params, body }) => {
    await changeBrand(desk, caller, 'refunds', (tx, actor) =>
      setLimit(tx, actor, params.userId, body.limit_l),
    );
    return { success: true, message: 'Limit saved' };
  });
}
