import { Link, useNavigate, useSearch } from '@tanstack/react-router';
import { clsx } from 'clsx';
import { ArrowDown, ArrowUp, ChevronsDown, ChevronsUp, Star, UserMinus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Member } from '#contracts/brands/team/routes.ts';
import { ROLE_LABELS, type Role } from '#contracts/platform/roles.ts';
import { plural } from '#contracts/platform/text.ts';
import { useApi } from '#web/lib/queries.ts';
import { useUser } from '#web/lib/session.ts';
import { Avatar } from '#web/ui/Avatar.tsx';
import { IconButton } from '#web/ui/Button.tsx';
import { CARD } from '#web/ui/Card.tsx';
import { Time } from '#web/ui/Time.tsx';
import { useBrand } from '../brand/api.ts';
import { parseSort, sortMembers, type Sort } from './sorting.ts';

const FROM_SM = 'max-sm:hidden';
const FROM_MD = 'max-md:hidden';
const NONE = <span className="text-muted">–</span>;

function SortHeader({
  by,
  className,
  children,
}: {
  by: Sort['by'];
  className?: string;
  children: string;
}): ReactNode {
  const navigate = useNavigate();
  const sort = parseSort(useSearch({ strict: false }).sort);
  const chosen = sort.by === by;
  const Arrow = sort.descending ? ArrowDown : ArrowUp;
  const toggle = (): void =>
    void navigate({ to: '.', search: { sort: chosen && !sort.descending ? `-${by}` : by }, replace: true });
  return (
    <th
      scope="col"
      aria-sort={chosen ? (sort.descending ? 'descending' : 'ascending') : undefined}
      className={className}
    >
      <button
        type="button"
        onClick={toggle}
        className={clsx('flex h-8 items-center gap-1 hover:text-ink', chosen && 'text-ink')}
      >
        {children}
        <Arrow className={clsx('size-3', !chosen && 'invisible')} />
      </button>
    </th>
  );
}

function Name({ member }: { member: Member }): ReactNode {
  const { user_id, display_name, avatar_uuid, role, active_tickets, can } = member;
  const isSelf = useUser()?.id === user_id;
  return (
    <div className="flex min-w-32 items-center gap-3 py-2.5">
      <Avatar name={display_name} uuid={avatar_uuid} />
      <div className="min-w-0 wrap-anywhere">
        {can.viewPerformance ? (
          <Link
            to="."
            search={{ agent: String(user_id) }}
            title="View performance"
            className="font-medium underline-offset-2 hover:underline"
          >
            {display_name}
          </Link>
        ) : (
          <span className="font-medium">{display_name}</span>
        )}
        {isSelf && <span className="text-xs text-muted"> (you)</span>}
        <p className="text-xs text-muted sm:hidden">
          {ROLE_LABELS[role]}
          {active_tickets !== null && ` · ${plural(active_tickets, 'ticket')}`}
        </p>
      </div>
    </div>
  );
}

interface Handlers {
  onChangeRole: (member: Member, role: Role) => void;
  onRemove: (member: Member) => void;
}

function RowActions({ member, onChangeRole, onRemove }: Handlers & { member: Member }): ReactNode {
  const { display_name: name, can } = member;
  const move = (verb: string, role: Role | null, icon: typeof ChevronsUp): ReactNode =>
    role ? (
      <IconButton
        icon={icon}
        label={`${verb} ${name} to ${ROLE_LABELS[role]}`}
        onClick={() => onChangeRole(member, role)}
      />
    ) : (
      <span className="w-8" />
    );
  return (
    <div className="flex justify-end">
      {move('Promote', can.promoteTo, ChevronsUp)}
      {move('Demote', can.demoteTo, ChevronsDown)}
      {can.remove && (
        <IconButton icon={UserMinus} label={`Remove ${name}`} onClick={() => onRemove(member)} />
      )}
    </div>
  );
}

export function MemberTable({ members, ...handlers }: Handlers & { members: Member[] }): ReactNode {
  const brand = useBrand();
  const sort = parseSort(useSearch({ strict: false }).sort);
  const seesRatings = brand.can.manageTickets;
  const ratings = useApi(
    'GET /brands/:brandId/agents/ratings',
    { params: { brandId: brand.id } },
    { enabled: seesRatings },
  );
  const hasActions = members.some(({ can }) => can.remove);
  const ratingOf = ({ user_id }: Member): ReactNode => {
    const stats = ratings.data?.agentRatingStats.find(({ agent_id }) => agent_id === user_id);
    if (!stats?.average_rating) return NONE;
    return (
      <span className="flex items-center gap-1">
        <Star className="size-3.5 fill-star text-star" />
        {stats.average_rating.toFixed(1)} <span className="text-muted">({stats.total_ratings})</span>
      </span>
    );
  };

  return (
    <div className={clsx(CARD, 'overflow-x-auto')}>
      <table aria-label="Team members" className="data-table md:max-xl:[&_:is(th,td)]:px-2">
        <thead>
          <tr>
            <SortHeader by="name">Avatar Name</SortHeader>
            <SortHeader by="role" className={FROM_SM}>
              Role
            </SortHeader>
            <SortHeader by="joined" className={FROM_MD}>
              Joined
            </SortHeader>
            <SortHeader by="seen" className={FROM_MD}>
              Last seen
            </SortHeader>
            <th scope="col" className={FROM_SM}>
              Tickets
            </th>
            {seesRatings && (
              <th scope="col" className={FROM_SM}>
                Rating
              </th>
            )}
            {hasActions && (
              <th scope="col" className="w-px text-end">
                Actions
              </th>
            )}
          </tr>
        </thead>
        <tbody>
          {sortMembers(members, sort).map((member) => (
            <tr key={member.user_id}>
              <td>
                <Name member={member} />
              </td>
              <td className={FROM_SM}>{ROLE_LABELS[member.role]}</td>
              <td className={clsx(FROM_MD, 'text-muted')}>
                <Time value={member.joined_at} as="date" />
              </td>
              <td className={clsx(FROM_MD, 'whitespace-nowrap text-muted')}>
                {member.last_seen_at ? <Time value={member.last_seen_at} as="recent" /> : 'Never'}
              </td>
              <td className={FROM_SM}>{member.active_tickets ?? NONE}</td>
              {seesRatings && <td className={FROM_SM}>{ratingOf(member)}</td>}
              {hasActions && (
                <td>
                  <RowActions member={member} {...handlers} />
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
      <p className="px-3 py-2.5 text-xs text-muted md:max-xl:px-2">{plural(members.length, 'team member')}</p>
    </div>
  );
}
