import { z } from 'zod';
import { role } from './brands.ts';
import { timestamp } from './fields.ts';
import type { Contracts } from './route.ts';

export const member = z.object({
  user_id: z.int(),
  display_name: z.string(),
  avatar_uuid: z.string(),
  role,
  joined_at: timestamp,
  last_seen_at: timestamp.nullable(),
  /** What the caller may do with this member. */
  can: z.object({
    promoteTo: role.nullable(),
    demoteTo: role.nullable(),
    remove: z.boolean(),
    leave: z.boolean(),
    viewPerformance: z.boolean(),
  }),
});
export type Member = z.input<typeof member>;

export const teamContracts = {
  'GET /brands/:brandId/members': {
    scope: 'representative',
    summary: "A brand's team, highest role first",
    response: z.object({ members: z.array(member) }),
  },
} satisfies Contracts;
