import { z } from 'zod';
import { pageNumber, timestamp, unlessBlank } from '#contracts/platform/fields.ts';
import type { Contracts } from '#contracts/platform/route.ts';
import { AUDIT_AREAS } from './actions.ts';

const auditEntry = z.object({
  id: z.int(),
  action: z.string(),
  actor_id: z.int().nullable(),
  /** Null when the desk acted by itself. */
  actor_name: z.string().nullable(),
  api_key_name: z.string().nullable(),
  summary: z.string(),
  changes: z.array(z.object({ field: z.string(), from: z.string().nullable(), to: z.string().nullable() })),
  created_at: timestamp,
});
export type AuditEntry = z.input<typeof auditEntry>;

export const auditLogContracts = {
  'GET /brands/:brandId/audit-log': {
    scope: 'co-owner',
    openThrough: 'expired',
    outdatedBy: [
      'brand',
      'team',
      'billing',
      'wallet',
      'kiosks',
      'templates',
      'webhooks',
      'api-keys',
      'ratings',
      'blocks',
    ],
    summary: "Who changed the brand's team, settings, money, integrations and data, newest first",
    query: z.object({ page: pageNumber, area: unlessBlank(z.enum(AUDIT_AREAS)) }),
    response: z.object({ entries: z.array(auditEntry), page: z.int(), pages: z.int() }),
  },
} satisfies Contracts;
