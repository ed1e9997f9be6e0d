import { eq } from 'drizzle-orm';
import type { BrandTopic } from '#contracts/platform/live.ts';
import { atLeast, type Role } from '#contracts/platform/roles.ts';
import type { UserRow } from '#server/identity/auth/schema.ts';
import { theRow } from '#server/platform/database/engine.ts';
import { transact, type Desk, type Tx } from '#server/platform/desk/desk.ts';
import { forbidden } from '#server/platform/refusal.ts';
import { announceBrandChange } from './announce.ts';
import { auditBrandChange } from './audit-changes.ts';
import { brandNotFound, findMembership, type Membership } from './queries.ts';
import { brands, type BrandRow } from './schema.ts';

/** A member who is changing their brand, as read under its lock. */
export interface ActingMember extends Membership {
  user: UserRow;
  apiKey?: { name: string };
}

/** Whom a role's scope lets in: a member in person, or one of their API keys. */
export interface CallingMember extends ActingMember {
  principal: string;
  /** The brand has lapsed, so only what keeps its existing tickets going may change. */
  isReadOnly: boolean;
}

declare module '#server/platform/http/router.ts' {
  interface Callers extends Record<Role, CallingMember> {}
}

export async function lockEvenIfDeleted({ db }: Tx, brandId: number): Promise<BrandRow | undefined> {
  return (await db.select().from(brands).where(eq(brands.id, brandId)).for('no key update'))[0];
}

/** Changes to a brand's team, content and settings take turns at this lock. Its tickets do not wait for it. */
export async function lockBrand(tx: Tx, brandId: number): Promise<BrandRow> {
  const brand = await lockEvenIfDeleted(tx, brandId);
  if (!brand || brand.deleted_at) throw brandNotFound();
  return brand;
}

/**
 * Commits a member's change under the brand's lock, and tells the team's open pages of its `topic`. The role is read again
 * there, so that someone who is being removed or demoted cannot slip a last change through. Whatever it
 * does to the brand's own settings goes into the audit log.
 */
export function changeBrand<T>(
  desk: Desk,
  caller: Omit<ActingMember, 'brand'> & { brand: { id: number } },
  topic: BrandTopic,
  change: (tx: Tx, actor: ActingMember) => Promise<T>,
): Promise<T> {
  return transact(desk, async (tx) => {
    const { id } = await lockBrand(tx, caller.brand.id);
    const membership = await findMembership(tx, id, caller.user.id);
    if (!membership) throw brandNotFound();
    if (!atLeast(membership.role, caller.role)) throw forbidden('Your role in this brand has just changed.');
    // The caller's role, which for an API key is lower than its creator's.
    const actor = { brand: membership.brand, role: caller.role, user: caller.user, apiKey: caller.apiKey };
    const result = await change(tx, actor);
    await auditBrandChange(tx, actor);
    await announceBrandChange(tx, id, topic);
    return result;
  });
}

export async function updateBrand(
  { db }: Tx,
  brand: BrandRow,
  changes: Partial<Omit<BrandRow, 'id'>>,
): Promise<BrandRow> {
  if (Object.values(changes).every((value) => value === undefined)) return brand;
  return theRow(await db.update(brands).set(changes).where(eq(brands.id, brand.id)).returning());
}

/** A change that only sets some of the brand's own columns. */
export function saveBrand(
  desk: Desk,
  caller: ActingMember,
  changes: Partial<Omit<BrandRow, 'id'>>,
): Promise<BrandRow> {
  return changeBrand(desk, caller, 'brand', (tx, { brand }) => updateBrand(tx, brand, changes));
}
