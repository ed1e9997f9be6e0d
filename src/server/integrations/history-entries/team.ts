import { toUsername } from '#contracts/grid/avatars/names.ts';
import { teamOf } from '#server/brands/brand/queries.ts';
import type { Desk } from '#server/platform/desk/desk.ts';

/** The id of the member who has a UUID or a name. An import makes no members, so anyone else stays a name. */
export type FindMember = (uuidOrName: string | null | undefined) => number | null;

export async function memberFinder(desk: Desk, brandId: number): Promise<FindMember> {
  const ids = new Map<string | undefined, number>();
  for (const { user } of await teamOf(desk, brandId))
    ids.set(user.avatar_uuid, user.id).set(toUsername(user.avatar_name) ?? '', user.id);
  return (given) => (given ? (ids.get(given) ?? ids.get(toUsername(given)) ?? null) : null);
}

export const authorOf = (
  user_id: number | null,
  name: string,
): { user_id: number | null; author_name: string | null } => ({
  user_id,
  author_name: user_id === null ? name : null,
});
