import { UserPlus, Users } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Member } from '#contracts/brands/team/routes.ts';
import type { Role } from '#contracts/platform/roles.ts';
import { useApi } from '#web/lib/queries.ts';
import { Button } from '#web/ui/Button.tsx';
import { EmptyState, Loaded, Skeleton } from '#web/ui/States.tsx';
import { useBrand } from '../brand/api.ts';
import { BrandPage } from '../brand/BrandPage.tsx';
import { TEAM_FAILURE, useTeam } from '../brand/members.ts';
import { ShiftsCard } from '../hours/ShiftsCard.tsx';
import { InviteDialog } from '../invitations/InviteDialog.tsx';
import { PendingInvitations } from '../invitations/PendingInvitations.tsx';
import { LeaveButton } from './LeaveButton.tsx';
import { MemberTable } from './MemberTable.tsx';
import { RemoveDialog } from './RemoveDialog.tsx';
import { RoleDialog } from './RoleDialog.tsx';

type Task =
  { kind: 'invite' } | { kind: 'remove'; member: Member } | { kind: 'role'; member: Member; role: Role };

export function TeamList(): ReactNode {
  const brand = useBrand();
  const query = useTeam(brand.id);
  const seesInvitations = brand.can.manageTickets;
  const invitations = useApi(
    'GET /brands/:brandId/invitations',
    { params: { brandId: brand.id } },
    { enabled: seesInvitations },
  );
  const [task, setTask] = useState<Task>();
  const close = (): void => setTask(undefined);

  const team = query.data?.members ?? [];
  const leaver = team.find(({ can }) => can.leave);
  const offer = seesInvitations ? invitations.data : undefined;
  const actions = (
    <>
      {leaver && <LeaveButton activeTickets={leaver.active_tickets} />}
      {offer && offer.invitable_roles.length > 0 && (
        <Button
          variant="primary"
          icon={UserPlus}
          disabled={!offer.canAddTeamMembers}
          onClick={() => setTask({ kind: 'invite' })}
        >
          Invite Member
        </Button>
      )}
    </>
  );
  const seats =
    offer && `${offer.seats.taken} of ${offer.seats.max} seats taken, counting pending invitations.`;
  const full =
    offer && offer.seats.taken >= offer.seats.max && brand.can.administer
      ? ' Raise the limit in Brand Settings to invite more.'
      : '';

  return (
    <BrandPage
      help="team"
      width="wide"
      title="Team Members"
      description={seats ? seats + full : 'Everyone who answers tickets for this brand.'}
      actions={actions}
    >
      <Loaded query={query} failure={TEAM_FAILURE} skeleton={<Skeleton label="Loading team members..." />}>
        {({ members }) =>
          members.length === 0 ? (
            <EmptyState icon={Users} title="No team members found">
              Start by inviting team members to your brand.
            </EmptyState>
          ) : (
            <MemberTable
              members={members}
              onChangeRole={(member, role) => setTask({ kind: 'role', member, role })}
              onRemove={(member) => setTask({ kind: 'remove', member })}
            />
          )
        }
      </Loaded>
      {seesInvitations && (
        <Loaded query={invitations} failure="Failed to load invitations" skeleton={null}>
          {(data) => <PendingInvitations invitations={data.invitations} link={data.invite_link} />}
        </Loaded>
      )}
      <ShiftsCard />
      {task?.kind === 'invite' && offer && <InviteDialog roles={offer.invitable_roles} onClose={close} />}
      {task?.kind === 'role' && <RoleDialog member={task.member} role={task.role} onClose={close} />}
      {task?.kind === 'remove' && (
        <RemoveDialog
          member={team.find(({ user_id }) => user_id === task.member.user_id) ?? task.member}
          team={team}
          onClose={close}
        />
      )}
    </BrandPage>
  );
}
