import type { Router } from '#server/platform/http/router.ts';
import { failingChecks } from '../alerts/checks.ts';
import { pagesToAccept } from '../legal/acceptance.ts';

export function pageNoticeRoutes(route: Router): void {
  route('GET /notices', async ({ desk, caller: { user } }) => ({
    alerts: user.is_operator ? await failingChecks(desk) : [],
    to_accept: await pagesToAccept(desk, user),
  }));
}
