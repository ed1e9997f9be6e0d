import { z } from 'zod';
import { done, integer, line, timestamp } from '#contracts/platform/fields.ts';
import { LIMITS } from '#contracts/platform/limits.ts';
import type { Contracts } from '#contracts/platform/route.ts';

const operator = { scope: 'operator' } as const;
const reason = line('Reason', 300);

export const moderationContracts = {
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
