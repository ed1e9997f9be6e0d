import type { Router } from '../access/router.ts';
import { memberRecords } from './records.ts';

export function teamRoutes(route: Router): void {
  route('GET /brands/:brandId/members', async ({ desk, caller }) => ({
    members: await memberRecords(desk, caller),
  }));
}
