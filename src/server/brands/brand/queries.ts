import { and, asc, eq, isNull, type SQL } from 'drizzle-orm';
import type { Role } from '#contracts/platform/roles.ts';
import type { DeviceRow } from '#server/grid/devices/schema.ts';
import { users, type UserRow } from '#server/identity/auth/schema.ts';
import { theRow } from '#server/platform/database/engine.ts';
import { prepared, type Placeholders, type Statement } from '#server/platform/database/prepared.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { phrase } from '#server/platform/languages/say.ts';
import { notFound, Refusal } from '#server/platform/refusal.ts';
import { brands, members, type BrandRow } from './schema.ts';

export interface Membership {
  brand: BrandRow;
  role: Role;
}

export interface TeamMember {
  user: UserRow;
  role: Role;
  joined_at: Date;
}

export const brandNotFound = (): Refusal => notFound(phrase('refusal.noBrand'));

/** Deleted and purged ones too. */
export async function findBrand({ db }: Desk, brandId: number): Promise<BrandRow | undefined> {
  return (await db.select().from(brands).where(eq(brands.id, brandId)))[0];
}

/** The same, for one that must be there. */
export async function brandById(desk: Desk, brandId: number): Promise<BrandRow> {
  const brand = await findBrand(desk, brandId);
  if (!brand) throw brandNotFound();
  return brand;
}

/** The brand comes from the object's key, never from anything that it says. */
export async function brandOfDevice(desk: Desk, { brand_id, kind }: DeviceRow): Promise<BrandRow> {
  const brand = brand_id === null ? undefined : await findBrand(desk, brand_id);
  if (brand && !brand.deleted_at) return brand;
  throw notFound(
    `This ${kind === 'kiosk' ? 'kiosk' : 'box'}'s brand was deleted. It works again if that is restored.`,
  );
}

function selectMemberships({ db }: Pick<Desk, 'db'>, which: SQL | undefined): Statement<Membership[]> {
  return db
    .select({ brand: brands, role: members.role })
    .from(members)
    .innerJoin(brands, eq(brands.id, members.brand_id))
    .where(and(which, isNull(brands.deleted_at)))
    .orderBy(asc(brands.id));
}

export function membershipsOf(desk: Desk, userId: number): Promise<Membership[]> {
  return selectMemberships(desk, eq(members.user_id, userId));
}

/** Without those that are deleted or purged. */
export async function brandsOwnedBy(desk: Desk, userId: number): Promise<BrandRow[]> {
  const owns = and(eq(members.user_id, userId), eq(members.role, 'owner'), isNull(brands.purged_at));
  return (await selectMemberships(desk, owns)).map(({ brand }) => brand);
}

/** With those that are deleted, as they can still be restored. */
export async function unpurgedBrandsOf({ db }: Desk, ownerId: number): Promise<BrandRow[]> {
  const rows = await db
    .select({ brand: brands })
    .from(members)
    .innerJoin(brands, eq(brands.id, members.brand_id))
    .where(and(eq(members.user_id, ownerId), eq(members.role, 'owner'), isNull(brands.purged_at)))
    .orderBy(asc(brands.id));
  return rows.map(({ brand }) => brand);
}

const selectMembership = prepared(($: Placeholders<{ brandId: number; userId: number }>, db) =>
  selectMemberships({ db }, and(eq(members.brand_id, $.brandId), eq(members.user_id, $.userId))),
);

export async function findMembership(
  desk: Desk,
  brandId: number,
  userId: number,
): Promise<Membership | undefined> {
  return (await selectMembership(desk, { brandId, userId }))[0];
}

export function teamOf({ db }: Desk, brandId: number): Promise<TeamMember[]> {
  return db
    .select({ user: users, role: members.role, joined_at: members.joined_at })
    .from(members)
    .innerJoin(users, eq(users.id, members.user_id))
    .where(eq(members.brand_id, brandId))
    .orderBy(asc(members.joined_at), asc(users.id));
}

export async function ownerOf(desk: Desk, brandId: number): Promise<UserRow> {
  return theRow((await teamOf(desk, brandId)).filter(({ role }) => role === 'owner')).user;
}
