import { transact } from '#server/platform/desk/desk.ts';
import type { Router } from '#server/platform/http/router.ts';
import { ticketRecord } from '../tickets/records.ts';
import { mergeCandidates, mergeTickets } from './merge-tickets.ts';

export function mergingRoutes(route: Router): void {
  route('GET /brands/:brandId/tickets/:ticketId/merge', async ({ desk, caller, params }) => {
    const others = await mergeCandidates(desk, caller, params.ticketId);
    return { tickets: others.map((other) => ticketRecord(desk, caller, other)) };
  });

  route('POST /brands/:brandId/tickets/:ticketId/merge', async ({ desk, caller, params, body }) => {
    const survivor = await transact(desk, (tx) => mergeTickets(tx, caller, params.ticketId, body.into));
    return { success: true, message: 'Tickets merged', ticket: ticketRecord(desk, caller, survivor) };
  });
}
