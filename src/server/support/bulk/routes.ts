import { plural } from '#contracts/platform/text.ts';
import type { BulkResult } from '#contracts/support/bulk/routes.ts';
import type { Router } from '#server/platform/http/router.ts';
import { actOnTickets, replyToTickets } from './bulk.ts';

function tally(
  results: BulkResult[],
  verb: string,
): { success: boolean; message: string; results: BulkResult[] } {
  const changed = results.filter(({ success }) => success).length;
  return { success: changed === results.length, message: `${plural(changed, 'ticket')} ${verb}`, results };
}

export function bulkRoutes(route: Router): void {
  route('POST /brands/:brandId/tickets/bulk', async ({ desk, caller, body }) =>
    tally(await actOnTickets(desk, caller, body), body.action === 'delete' ? 'deleted' : 'updated'),
  );

  route('POST /brands/:brandId/tickets/bulk-reply', async ({ desk, caller, body, idempotency }) =>
    tally(await replyToTickets(desk, caller, body, idempotency), 'answered'),
  );
}
