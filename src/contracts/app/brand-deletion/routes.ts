import { z } from 'zod';
import { accessCode } from '#contracts/identity/auth/routes.ts';
import { done, id } from '#contracts/platform/fields.ts';
import type { Contracts } from '#contracts/platform/route.ts';

const confirmation = z.object({ confirmationCode: accessCode() });
/** `expiresIn` counts seconds. */
const initiated = done.extend({ brandName: z.string(), expiresIn: z.int() });

export const ownershipContracts = {
  'POST /brands/:brandId/initiate-transfer': {
    scope: 'owner',
    summary: 'Send the owner a code that hands the brand to a member',
    body: z.object({ newOwnerId: id }),
    response: initiated.extend({ newOwnerName: z.string() }),
  },
  'POST /brands/:brandId/confirm-transfer': {
    scope: 'owner',
    summary: 'Hand the brand over. The former owner becomes a co-owner',
    body: confirmation,
    response: done,
  },
  'POST /brands/:brandId/cancel-transfer': {
    scope: 'owner',
    summary: 'Void the code for a transfer',
    response: done,
  },
  'POST /brands/:brandId/initiate-delete': {
    scope: 'owner',
    summary: 'Send the owner a code that deletes the brand',
    response: initiated,
  },
  'POST /brands/:brandId/confirm-delete': {
    scope: 'owner',
    summary: 'Delete the brand',
    body: confirmation,
    response: done,
  },
  'POST /brands/:brandId/cancel-delete': {
    scope: 'owner',
    summary: 'Void the code for a deletion',
    response: done,
  },
} satisfies Contracts;
