import type { Member } from '#contracts/brands/team/routes.ts';
import { atLeast, ROLES, type Role } from '#contracts/platform/roles.ts';
import type { Membership } from '../brand/queries.ts';

const outranks = (role: Role, other: Role): boolean => !atLeast(other, role);

/** The roles that a member may offer in an invitation, lowest first. */
export function invitableRoles({ brand, role }: Membership): Role[] {
  if (role === 'owner') return ['representative', 'manager', 'co-owner'];
  const mayInvite = role === 'co-owner' || (role === 'manager' && brand.managers_can_invite);
  return mayInvite ? ['representative', 'manager'] : [];
}

export const mayRemove = (actor: Role, target: Role): boolean => outranks(actor, target);

export function mayChangeRole(actor: Role, from: Role, to: Role): boolean {
  return atLeast(actor, 'co-owner') && outranks(actor, from) && outranks(actor, to);
}

/** How many steps up a move is. A demotion is negative. */
export const stepsUp = (from: Role, to: Role): number => ROLES.indexOf(from) - ROLES.indexOf(to);

export function memberAbilities(actor: Role, target: Role, isSelf: boolean): Member['can'] {
  const move = (steps: number): Role | null =>
    ROLES.find((to) => stepsUp(target, to) === steps && mayChangeRole(actor, target, to)) ?? null;
  return {
    promoteTo: move(1),
    demoteTo: move(-1),
    remove: mayRemove(actor, target),
    leave: isSelf && target !== 'owner',
    viewPerformance: isSelf || atLeast(actor, 'manager'),
  };
}
