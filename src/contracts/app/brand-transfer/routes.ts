import { z } from 'zod';
import { done, id } from '#contracts/platform/fields.ts';
import type { Contracts } from '#contracts/platform/route.ts';
import { confirmation, initiated } from '../brand-deletion/routes.ts';

export const brandTransferContracts = {
  'POST /brands/:brandId/initiate-transfer': {
    scope: 'owner',
    openThrough: 'expired',
    summary: 'Send the owner a code that hands the brand to a member',
    body: z.object({ newOwnerId: id }),
    response: initiated.extend({ newOwnerName: z.string() }),
  },
  'POST /brands/:brandId/confirm-transfer': {
    scope: 'owner',
    openThrough: 'expired',
    summary: 'Hand the brand over. The former owner becomes a co-owner',
    body: confirmation,
    response: done,
  },
  'POST /brands/:brandId/cancel-transfer': {
    scope: 'owner',
    openThrough: 'expired',
    summary: 'Void the code for a transfer',
    response: done,
  },
} satisfies Contracts;
