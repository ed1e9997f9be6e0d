import { z } from 'zod';
import { ticketPurchases } from '#contracts/commerce/sales/records.ts';
import type { Contracts } from '#contracts/platform/route.ts';
import { threadPart } from '#contracts/support/replies/routes.ts';
import { ticketDetail } from '#contracts/support/ticket-page/records.ts';

export const ticketPageContracts = {
  'GET /brands/:brandId/tickets/:ticketId': {
    scope: 'representative',
    apiKey: true,
    openThrough: 'expired',
    outdatedBy: ['ticket', 'brand', 'ratings', 'sales', 'products'],
    summary: 'A ticket with its replies, notes, activity and rating. It stays unread',
    query: threadPart.extend({
      with: z
        .literal('purchases')
        .optional()
        .meta({ description: "Adds `bought`: the first page of the customer's purchases" }),
    }),
    response: ticketDetail.extend({ bought: ticketPurchases.optional() }),
  },
} satisfies Contracts;
