import type { ReactNode } from 'react';
import type { Member } from '#contracts/brands/team/routes.ts';
import { ROLE_LABELS } from '#contracts/platform/roles.ts';

/** The options of a `Select` whose value is a user id. */
export function MemberOptions({ members }: { members: Member[] }): ReactNode {
  return members.map(({ user_id, display_name, role }) => (
    <option key={user_id} value={user_id}>
      {display_name} ({ROLE_LABELS[role]})
    </option>
  ));
}
