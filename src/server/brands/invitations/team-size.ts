import { and, eq } from 'drizzle-orm';
import { isRunning } from '#contracts/billing/subscriptions/terms.ts';
import { lapsed } from '#server/billing/subscriptions/gates.ts';
import { standingOf } from '#server/billing/subscriptions/queries.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { conflict } from '#server/platform/http/errors.ts';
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

/** The team-size rule: why a brand can invite nobody just now, or undefined if it can. */
export async function whyTeamCannotGrow(desk: Desk, brand: BrandRow): Promise<string | undefined> {
  const standing = await standingOf(desk, brand);
  if (!isRunning(standing.stage)) return lapsed(standing).message;
  const { taken, max } = await seatsOf(desk, brand);
  if (taken < max) return undefined;
  return `The team is full: its limit of ${max} counts members and pending invitations. Revoke an invitation, or raise the limit in Brand Settings.`;
}

export async function requireFreeSeat(desk: Desk, brand: BrandRow): Promise<void> {
  const reason = await whyTeamCannotGrow(desk, brand);
  if (reason) throw conflict(reason, 'team_full');
}
