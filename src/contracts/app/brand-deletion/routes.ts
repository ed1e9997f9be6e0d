import { z } from 'zod';
import { accessCode } from '#contracts/identity/auth/routes.ts';
import { done } from '#contracts/platform/fields.ts';
import type { Contracts } from '#contracts/platform/route.ts';

export const confirmation = z.object({ confirmationCode: accessCode() });
/** `expiresIn` counts seconds. */
export const initiated = done.extend({ brandName: z.string(), expiresIn: z.int() });

export const brandDeletionContracts = {
  'POST /brands/:brandId/initiate-delete': {
    scope: 'owner',
    openThrough: 'hard_deleted',
    summary: 'Send the owner a code that deletes the brand',
    response: initiated,
  },
  'POST /brands/:brandId/confirm-delete': {
    scope: 'owner',
    openThrough: 'hard_deleted',
    summary: 'Delete the brand',
    body: confirmation,
    response: done,
  },
  'POST /brands/:brandId/cancel-delete': {
    scope: 'owner',
    openThrough: 'hard_deleted',
    summary: 'Void the code for a deletion',
    response: done,
  },
} satisfies Contracts;
