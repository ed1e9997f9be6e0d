import { and, eq } from 'drizzle-orm';
import type { Desk } from '#server/platform/desk/desk.ts';
import { conflict } from '#server/platform/refusal.ts';
import type { CallingMember } from '../brand/change-brand.ts';
import { members, type BrandRow } from '../brand/schema.ts';
import { isPending } from './queries.ts';
import { invitations } from './schema.ts';

export interface Seats {
  /** The members, owner included, and the pending invitations. */
  taken: number;
  max: number;
}

export async function seatsOf(desk: Desk, brand: BrandRow): Promise<Seats> {
  const joined = await desk.db.$count(members, eq(members.brand_id, brand.id));
  const invited = await desk.db.$count(invitations, and(eq(invitations.brand_id, brand.id), isPending(desk)));
  return { taken: joined + invited, max: brand.max_team_size };
}

export async function canAddMembers(desk: Desk, { brand, isReadOnly }: CallingMember): Promise<boolean> {
  const { taken, max } = await seatsOf(desk, brand);
  return !isReadOnly && taken < max;
}

export async function requireFreeSeat(desk: Desk, brand: BrandRow): Promise<void> {
  const { taken, max } = await seatsOf(desk, brand);
  if (taken < max) return;
  throw conflict(
    `The team is full: its limit of ${max} counts members and pending invitations. Revoke an invitation, or raise the limit in Brand Settings.`,
    'team_full',
  );
}
