import { and, asc, eq, isNull } from 'drizzle-orm';
import { DAY } from '#contracts/platform/time.ts';
import type { BrandEvent } from '#server/brands/brand/events.ts';
import { brands, members } from '#server/brands/brand/schema.ts';
import { operatorIds } from '#server/identity/auth/operators.ts';
import { notify } from '#server/identity/notifications/notify.ts';
import { spend } from '#server/platform/allowances/allowances.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import { skeletonOf, skeletonsAreAlike } from './alike-names.ts';

interface Named {
  id: number;
  name: string;
  ownerId: number;
  skeleton: string;
}

export async function runningBrandNames({ db }: Desk): Promise<Named[]> {
  const rows = await db
    .select({ id: brands.id, name: brands.name, ownerId: members.user_id })
    .from(brands)
    .innerJoin(members, and(eq(members.brand_id, brands.id), eq(members.role, 'owner')))
    .where(and(isNull(brands.deleted_at), isNull(brands.purged_at)))
    .orderBy(asc(brands.id));
  return rows.map((row) => ({ ...row, skeleton: skeletonOf(row.name) }));
}

/** The brands of other owners whose names could be taken for this one's, oldest first. */
export function lookAlikesOf(brandId: number, all: Named[]): { id: number; name: string }[] {
  const own = all.find(({ id }) => id === brandId);
  if (!own) return [];
  return all.filter(
    ({ ownerId, skeleton }) => ownerId !== own.ownerId && skeletonsAreAlike(own.skeleton, skeleton),
  );
}

export async function warnOfLookAlike(tx: Tx, { type, brand }: BrandEvent): Promise<void> {
  const told = type === 'created' || type === 'renamed' ? await operatorIds(tx) : [];
  if (told.length === 0) return;
  const [other] = lookAlikesOf(brand.id, await runningBrandNames(tx));
  // Renaming back and forth must not bury the operator's other notifications.
  if (
    !other ||
    !(await spend(tx, { key: `look-alike:${brand.id}:${other.id}`, max: 1, windowMs: DAY })).allowed
  )
    return;
  await notify(tx, told, {
    kind: 'operator.look_alike',
    values: { brand: `${brand.name} (#${brand.id})`, other: `${other.name} (#${other.id})` },
    link: '/operator?tab=brands',
    severity: 'warning',
  });
}
