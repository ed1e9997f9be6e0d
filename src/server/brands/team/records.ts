import type { z } from 'zod';
import type { member } from '#contracts/brands/team/routes.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import type { ActingMember } from '../brand/change-brand.ts';
import { brandAbilities } from '../brand/policy.ts';
import { teamOf } from '../brand/queries.ts';
import { memberAbilities, stepsUp } from './policy.ts';

/** The team as one of its members sees it, highest role first. */
export async function memberRecords(
  desk: Desk,
  viewer: ActingMember,
  activeTickets: Map<number, number>,
): Promise<z.output<typeof member>[]> {
  const team = await teamOf(desk, viewer.brand.id);

  const seesAllTickets = brandAbilities(viewer.role).manageTickets;
  return team
    .sort((a, b) => stepsUp(a.role, b.role))
    .map(({ user, role, joined_at }) => ({
      user_id: user.id,
      display_name: user.avatar_name,
      avatar_uuid: user.avatar_uuid,
      role,
      joined_at,
      last_seen_at: user.last_seen_at,
      active_tickets: seesAllTickets || user.id === viewer.user.id ? (activeTickets.get(user.id) ?? 0) : null,
      knows_hud_secret: brandAbilities(role).administer,
      can: memberAbilities(viewer.role, role, user.id === viewer.user.id),
    }));
}
