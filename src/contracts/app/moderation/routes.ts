import { z } from 'zod';
import { done, integer, line, paging, prose, timestamp } from '#contracts/platform/fields.ts';
import { LOCALES } from '#contracts/platform/languages.ts';
import { LIMITS } from '#contracts/platform/limits.ts';
import type { Contracts } from '#contracts/platform/route.ts';
import { REPORT_KINDS, REPORT_LIMITS, REPORT_WORDS } from '#contracts/support/portal/store-reports.ts';

const operator = { scope: 'operator' } as const;
const reason = line('Reason', 300);

const aboutBrand = z.object({ brand_id: z.int(), brand_name: z.string(), is_suspended: z.boolean() });

const imUse = aboutBrand.extend({
  /** Sent in the last day, and in the last 30. */
  day: z.int(),
  month: z.int(),
  waiting: z.int(),
  /** Those that count towards today's limit. */
  strangers: z.int(),
  stranger_limit: z.int(),
});
export type BrandImUse = z.infer<typeof imUse>;

export const moderationContracts = {
  'GET /report-form': {
    scope: 'public',
    outdatedBy: [],
    summary: 'The words of the form that reports a store',
    query: z.object({ language: z.enum(LOCALES).default('en') }),
    response: z.object({ words: z.record(z.enum(REPORT_WORDS), z.string()) }),
  },
  'POST /brands/:brandId/reports': {
    scope: 'public',
    translated: true,
    summary: "Report a store to the desk's operator. Its team is not told",
    body: z.object({
      kind: z.enum(REPORT_KINDS),
      message: prose('Message', REPORT_LIMITS.message),
      contact: line('Contact', REPORT_LIMITS.contact, { required: false }).default(''),
    }),
    status: 201,
    response: done,
  },
  'GET /operator/reports': {
    ...operator,
    outdatedBy: ['operator'],
    summary: 'A page of the open reports about stores, newest first',
    query: paging,
    response: z.object({
      reports: z.array(
        aboutBrand.extend({
          id: z.int(),
          kind: z.enum(REPORT_KINDS),
          message: z.string(),
          contact: z.string(),
          created_at: timestamp,
        }),
      ),
      pages: z.int(),
    }),
  },
  'POST /operator/reports/:reportId/close': {
    ...operator,
    summary: 'Take a report off the list',
    response: done,
  },
  'GET /operator/im-use': {
    ...operator,
    outdatedBy: ['operator'],
    summary: 'A page of the brands that have sent IMs in the last 30 days, the busiest first',
    query: paging,
    response: z.object({ brands: z.array(imUse), pages: z.int() }),
  },
  'PUT /operator/brands/:brandId/suspension': {
    ...operator,
    summary: "Stop a brand's portal, IMs and webhooks. Nothing is deleted, and its team is shown the reason",
    body: z.object({ reason }),
    response: done,
  },
  'DELETE /operator/brands/:brandId/suspension': {
    ...operator,
    summary: "Lift a brand's suspension",
    response: done,
  },
  'PUT /operator/brands/:brandId/stranger-limit': {
    ...operator,
    summary:
      'How many avatars who have never come to a brand it may IM in a day. Null means the standard figure',
    body: z.object({ limit: integer(0, 10_000).nullable() }),
    response: done,
  },
  'GET /operator/bans': {
    ...operator,
    outdatedBy: ['operator'],
    summary: 'The banned avatars, newest first',
    response: z.object({
      bans: z.array(
        z.object({
          avatar_uuid: z.string(),
          avatar_name: z.string(),
          ban_reason: z.string().nullable(),
          banned_at: timestamp.nullable(),
        }),
      ),
    }),
  },
  'POST /operator/bans': {
    ...operator,
    summary:
      'Ban an avatar, by name or UUID, from signing in as staff or as a customer. The brands that it owns are suspended',
    body: z.object({ avatar: line('Avatar', LIMITS.avatarName), reason }),
    status: 201,
    response: done,
  },
  'DELETE /operator/bans/:uuid': {
    ...operator,
    summary: "Lift an avatar's ban. Its brands stay suspended",
    params: z.object({ uuid: z.guid() }),
    response: done,
  },
} satisfies Contracts;
