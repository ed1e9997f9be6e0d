import { z } from 'zod';
import { id } from '#contracts/platform/fields.ts';
import type { Contracts } from '#contracts/platform/route.ts';
import { ticket } from '../tickets/records.ts';
import { changedTicket } from '../tickets/routes.ts';

export const mergingContracts = {
  'GET /brands/:brandId/tickets/:ticketId/merge': {
    scope: 'manager',
    apiKey: true,
    openThrough: 'expired',
    outdatedBy: ['ticket'],
    summary: "The customer's other tickets that this one can be merged into",
    response: z.object({ tickets: z.array(ticket) }),
  },
  'POST /brands/:brandId/tickets/:ticketId/merge': {
    scope: 'manager',
    apiKey: true,
    openThrough: 'expired',
    summary: "Move this ticket's thread into another of the same customer, and close it. Returns the other",
    body: z.object({ into: id }),
    response: changedTicket,
  },
} satisfies Contracts;
