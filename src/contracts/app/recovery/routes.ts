import { z } from 'zod';
import { signedIn } from '#contracts/identity/auth/routes.ts';
import { done, line, timestamp } from '#contracts/platform/fields.ts';
import { LIMITS } from '#contracts/platform/limits.ts';
import type { Contracts } from '#contracts/platform/route.ts';

const operator = { scope: 'operator' } as const;
const avatar = line('Avatar', LIMITS.avatarName);
const withReason = z.object({ avatar, reason: line('Reason', 300) });
const byUuid = z.object({ uuid: z.guid() });
const person = z.object({ avatar_uuid: z.string(), avatar_name: z.string() });

export const handover = z.object({
  brand_id: z.int(),
  brand_name: z.string(),
  owner_name: z.string(),
  heir_name: z.string(),
  reason: z.string(),
  due_at: timestamp,
});

export const recoveryContracts = {
  'GET /operator/access': {
    ...operator,
    outdatedBy: ['operator'],
    summary: 'The deputies, and the transfers and removals of second factors whose notice is running',
    response: z.object({
      deputies: z.array(person),
      transfers: z.array(handover),
      removals: z.array(person.extend({ due_at: timestamp })),
    }),
  },
  'POST /operator/deputies': {
    ...operator,
    summary: 'Make someone who has an account a deputy. A deputy cannot',
    body: z.object({ avatar }),
    status: 201,
    response: done,
  },
  'DELETE /operator/deputies/:uuid': {
    ...operator,
    summary: 'Remove a deputy. A deputy cannot',
    params: byUuid,
    response: done,
  },
  'POST /operator/brands/:brandId/transfer': {
    ...operator,
    summary: "Give a brand's owner seven days' notice that it goes, with its balance, to this avatar",
    body: withReason,
    status: 201,
    response: done,
  },
  'DELETE /operator/brands/:brandId/transfer': {
    ...operator,
    summary: 'Cancel the transfer of a brand',
    response: done,
  },
  'DELETE /brands/:brandId/operator-transfer': {
    scope: 'owner',
    openThrough: 'soft_deleted',
    summary: "Cancel the operator's transfer of this brand",
    response: done,
  },
  'POST /operator/second-factor-removals': {
    ...operator,
    summary: "Give someone seven days' notice that their two-step login is turned off",
    body: withReason,
    status: 201,
    response: done,
  },
  'DELETE /operator/second-factor-removals/:uuid': {
    ...operator,
    summary: "Cancel the removal of someone's two-step login",
    params: byUuid,
    response: done,
  },
  'DELETE /account/second-factor/removal': {
    scope: 'user',
    summary: "Cancel the operator's removal of the caller's two-step login",
    response: done,
  },
  'POST /verify-link': {
    scope: 'public',
    summary: 'Sign in with the code in a link from `rezdesk login-link`',
    body: z.object({ code: z.string('Code is required').max(100) }),
    response: signedIn,
  },
} satisfies Contracts;
