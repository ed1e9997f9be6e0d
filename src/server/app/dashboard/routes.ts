import { and, asc, eq, lt } from 'drizzle-orm';
import type { z } from 'zod';
import type { attention } from '#contracts/app/dashboard/routes.ts';
import { atLeast } from '#contracts/platform/roles.ts';
import { refunds } from '#server/commerce/refunds/schema.ts';
import { isHeard, isPaired } from '#server/grid/devices/queries.ts';
import { devices } from '#server/grid/devices/schema.ts';
import { isRelayOnline } from '#server/grid/outbox/outbox.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import type { Router } from '#server/platform/http/router.ts';
import { whichTickets } from '#server/support/queues/list.ts';
import { tickets } from '#server/support/tickets/schema.ts';

async function officeOf(desk: Desk, brandId: number): Promise<z.output<typeof attention>['office']> {
  const { db } = desk;
  const objects = await db
    .select()
    .from(devices)
    .where(and(eq(devices.brand_id, brandId), isPaired))
    .orderBy(asc(devices.id));
  const aTicket = await db
    .select({ id: tickets.id })
    .from(tickets)
    .where(eq(tickets.brand_id, brandId))
    .limit(1);
  return {
    refunds_to_approve: await db.$count(
      refunds,
      and(eq(refunds.brand_id, brandId), eq(refunds.status, 'requested')),
    ),
    offline: objects.filter((object) => !isHeard(desk, object)),
    is_relay_online: await isRelayOnline(desk),
    is_set_up: aTicket.length > 0 && objects.some(({ kind }) => kind === 'kiosk'),
  };
}

export function dashboardRoutes(route: Router): void {
  route('GET /brands/:brandId/attention', async ({ desk, caller }) => {
    const waiting = await whichTickets(desk, caller, { queue: 'needs_reply' });
    return {
      overdue: await desk.db.$count(tickets, and(waiting, lt(tickets.due_at, desk.clock.now()))),
      office: atLeast(caller.role, 'co-owner') ? await officeOf(desk, caller.brand.id) : undefined,
    };
  });
}
