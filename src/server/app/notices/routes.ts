import { isSelling } from '#server/billing/subscriptions/selling.ts';
import type { Router } from '#server/platform/http/router.ts';
import { failingChecks } from '../alerts/checks.ts';
import { showingAnnouncements } from '../announcements/schedule.ts';
import { pagesToAccept } from '../legal/acceptance.ts';

export function pageNoticeRoutes(route: Router): void {
  route('GET /notices', async ({ desk, caller: { user } }) => ({
    alerts: user.is_operator ? await failingChecks(desk) : [],
    to_accept: await pagesToAccept(desk, user),
    announcements: await showingAnnouncements(desk),
    to_do:
      user.is_operator && desk.config.billing && !(await isSelling(desk)) ? ['confirm_plans' as const] : [],
  }));
}
