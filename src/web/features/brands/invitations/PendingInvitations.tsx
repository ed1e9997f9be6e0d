import type { ReactNode } from 'react';
import type { SentInvitation } from '#contracts/brands/invitations/routes.ts';
import { ROLE_LABELS } from '#contracts/platform/roles.ts';
import { api } from '#web/lib/api.ts';
import { act } from '#web/ui/act.ts';
import { Avatar } from '#web/ui/Avatar.tsx';
import { Badge } from '#web/ui/Badge.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { CopyButton } from '#web/ui/CopyButton.tsx';
import { Time } from '#web/ui/Time.tsx';

function Row({ invitation }: { invitation: SentInvitation }): ReactNode {
  const { avatar_name: name, status } = invitation;
  const params = { brandId: invitation.brand_id, invitationId: invitation.id };
  const resend = (): Promise<void> =>
    act({
      call: () => api('POST /brands/:brandId/invitations/:invitationId/resend', { params }),
      refreshes: 'team',
      failure: 'Failed to send invitation.',
    });
  const revoke = (): Promise<void> =>
    act({
      question: {
        title: 'Revoke this invitation?',
        message: `${name} will no longer be able to accept it.`,
        action: 'Revoke',
        danger: true,
      },
      call: () => api('DELETE /brands/:brandId/invitations/:invitationId', { params }),
      refreshes: 'team',
      failure: 'Failed to revoke invitation.',
    });
  return (
    <li className="flex flex-wrap items-center justify-end gap-x-3 gap-y-1 py-3 last:pb-0">
      <Avatar name={name} uuid={invitation.customer_uuid} />
      <div className="min-w-0 flex-1 basis-48 wrap-anywhere">
        <p className="font-medium">{name}</p>
        <p className="text-xs leading-5 text-muted">
          {ROLE_LABELS[invitation.role]} · Invited by {invitation.invited_by} ·{' '}
          {status === 'expired' ? 'Ended' : 'Expires'} <Time value={invitation.expires_at} />
        </p>
      </div>
      {status === 'expired' && <Badge tone="warning">Expired</Badge>}
      {invitation.can.manage && (
        <div className="flex gap-1">
          <Button size="sm" variant="ghost" onClick={resend}>
            Resend
          </Button>
          <Button size="sm" variant="ghost" onClick={revoke}>
            Revoke
          </Button>
        </div>
      )}
    </li>
  );
}

export function PendingInvitations({
  invitations,
  link,
}: {
  invitations: SentInvitation[];
  link: string;
}): ReactNode {
  if (invitations.length === 0) return null;
  return (
    <Card
      title="Pending Invitations"
      description="Invitees answer from their IM, or after logging in."
      action={<CopyButton text={link} label="Copy login link" />}
    >
      <ul className="divide-y border-t">
        {invitations.map((invitation) => (
          <Row key={invitation.id} invitation={invitation} />
        ))}
      </ul>
    </Card>
  );
}
