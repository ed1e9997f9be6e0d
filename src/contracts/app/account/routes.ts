import { z } from 'zod';
import { billedBrand } from '#contracts/billing/subscriptions/brand-routes.ts';
import { dateFormat } from '#contracts/identity/account/routes.ts';
import { done, flag, timestamp } from '#contracts/platform/fields.ts';
import type { Contracts } from '#contracts/platform/route.ts';
import { DIGEST_HOURS } from '#contracts/support/notifications/digest.ts';

export const account = z.object({
  id: z.int(),
  avatarName: z.string(),
  uuid: z.string(),
  lastLogin: timestamp.nullable(),
  accountCreated: timestamp,
  imNotifications: z.boolean(),
  /** Ticket alerts are gathered for this long into one IM. Null sends each at once. */
  imDigestHours: z.int().nullable(),
  brands: z.array(
    billedBrand.pick({ id: true, name: true, logo_url: true, role: true, created_at: true, balance_l: true }),
  ),
  /** The personal balance. Absent when billing is off. */
  accountBalance: z.int().optional(),
});

export type Account = z.input<typeof account>;

export const accountContracts = {
  'GET /account': {
    scope: 'user',
    outdatedBy: ['billing', 'wallet', 'brand'],
    summary: "The caller's account",
    response: z.object({ account }),
  },
  'PUT /account': {
    scope: 'user',
    summary: 'Change the given parts of the account. Its name comes from Second Life',
    body: z
      .object({
        imNotifications: flag,
        imDigestHours: z
          .literal(DIGEST_HOURS, `imDigestHours must be null, or one of ${DIGEST_HOURS.join(', ')}`)
          .nullable(),
        dateFormat,
      })
      .partial(),
    response: done.extend({ account }),
  },
  'DELETE /account': {
    scope: 'user',
    summary: 'Leave every team and delete the account. Refused while it owns a brand',
    response: done,
  },
} satisfies Contracts;
