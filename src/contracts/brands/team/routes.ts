import { z } from 'zod';
import { done, flag, id, timestamp } from '#contracts/platform/fields.ts';
import type { Contracts } from '#contracts/platform/route.ts';
import { role } from '../brand/routes.ts';

export const member = z.object({
  user_id: z.int(),
  display_name: z.string(),
  avatar_uuid: z.string(),
  role,
  joined_at: timestamp,
  last_seen_at: timestamp.nullable(),
  /** Null where the caller may not see this member's tickets. */
  active_tickets: z.int().nullable(),
  /** Whether they may read the HUD secret, which is then regenerated when they lose that right. */
  knows_hud_secret: z.boolean(),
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

/** Counts only when the member is a co-owner, and someone else removes or demotes them. */
const regenerate_hud_secret = flag.default(true);
const changed = done.extend({ hud_secret_regenerated: z.boolean() });

export const teamContracts = {
  'PUT /brands/:brandId/members/:userId/role': {
    scope: 'co-owner',
    openThrough: 'expired',
    summary: 'Promote or demote a member by one step',
    body: z.object({ role, regenerate_hud_secret }),
    response: changed.extend({ role }),
  },
  'DELETE /brands/:brandId/members/:userId': {
    scope: 'representative',
    openThrough: 'hard_deleted',
    summary: 'Remove a member, or leave. Their active tickets are reassigned',
    query: z.object({ reassign_to: id.optional(), regenerate_hud_secret }),
    response: changed,
  },
} satisfies Contracts;
