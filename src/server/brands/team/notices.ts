import type { News } from '#server/identity/notifications/catalogue.ts';
import type { Notice } from '#server/identity/notifications/notify.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { brandAbilities } from '../brand/policy.ts';
import { teamOf } from '../brand/queries.ts';

export function teamNotice(brandId: number, news: News): Notice {
  return { ...news, brand_id: brandId, link: `/dashboard/brands/${brandId}/team` };
}

/** The user ids of the owner and co-owners. */
export async function administratorsOf(desk: Desk, brandId: number): Promise<number[]> {
  const team = await teamOf(desk, brandId);
  return team.filter(({ role }) => brandAbilities(role).administer).map(({ user }) => user.id);
}
