import type { MemberShifts } from '#contracts/brands/hours/routes.ts';
import type { Member } from '#contracts/brands/team/routes.ts';
import { ROLE_LABELS } from '#contracts/platform/roles.ts';
import { useShifts } from '#web/features/brands/hours/api.ts';
import { dateLocale } from '#web/lib/format.ts';

/** Such as "Away until Mon 09:00", by the reader's clock. Empty for someone who is here and keeps no shifts. */
export function wordShift({ on_shift, until, shifts }: MemberShifts): string {
  if (on_shift && !shifts) return '';
  const end =
    until &&
    new Date(until).toLocaleString(dateLocale(), { weekday: 'short', hour: '2-digit', minute: '2-digit' });
  return `${on_shift ? 'On shift' : 'Away'}${end ? ` until ${end}` : ''}`;
}

/** What to know of a member before giving them a ticket: whether they are there, or else their role. */
export function useWhereabouts(brandId: number): (member: Member) => string {
  const team = useShifts(brandId).data?.members;
  return ({ user_id, role }) => {
    const shifts = team?.find((member) => member.user_id === user_id);
    return (shifts && wordShift(shifts)) || ROLE_LABELS[role];
  };
}
