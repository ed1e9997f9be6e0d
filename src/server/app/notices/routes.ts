import { eq } from 'drizzle-orm';
import { isSelling } from '#server/billing/subscriptions/selling.ts';
import { runsDesk } from '#server/identity/auth/operators.ts';
import { users } from '#server/identity/auth/schema.ts';
import type { Router } from '#server/platform/http/router.ts';
import { failingChecks } from '../alerts/checks.ts';
import { showingAnnouncements } from '../announcements/schedule.ts';
import { pagesToAccept } from '../legal/acceptance.ts';
import { listRemovals } from '../recovery/factor-removals.ts';
import { handovers } from '../recovery/schema.ts';
import { listTransfers } from '../recovery/transfers.ts';

export function pageNoticeRoutes(route: Router): void {
  route('GET /notices', async ({ desk, caller: { user } }) => ({
    alerts: runsDesk(user) ? await failingChecks(desk) : [],
    to_accept: await pagesToAccept(desk, user),
    announcements: await showingAnnouncements(desk),
    to_do:
      runsDesk(user) && desk.config.billing && !(await isSelling(desk)) ? ['confirm_plans' as const] : [],
    transfers: await listTransfers(desk, eq(handovers.owner_id, user.id)),
    removals: await listRemovals(desk, eq(users.id, user.id)),
  }));
}
