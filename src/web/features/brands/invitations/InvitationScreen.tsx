import { Link, useNavigate } from '@tanstack/react-router';
import { MailCheck, MailX } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import type { Invitation } from '#contracts/brands/invitations/routes.ts';
import { ROLE_LABELS } from '#contracts/platform/roles.ts';
import { hasStatus } from '#web/lib/api-error.ts';
import { useApi } from '#web/lib/queries.ts';
import { isUsable, leaveBrand, staffToken } from '#web/lib/session.ts';
import { storedText } from '#web/lib/store.ts';
import { useTitle } from '#web/lib/title.ts';
import { BrandMark } from '#web/ui/Avatar.tsx';
import { buttonClass } from '#web/ui/Button.tsx';
import { EmptyState, Loaded } from '#web/ui/States.tsx';
import { Time } from '#web/ui/Time.tsx';
import { ROLE_SUMMARIES } from '../brand/members.ts';
import { AnswerButtons } from './AnswerButtons.tsx';

const ENDINGS = {
  accepted: ['You are on the team', 'This invitation was accepted. Log in to reach the dashboard.'],
  declined: ['Invitation declined', 'If you change your mind, ask the brand for a new one.'],
  revoked: ['Invitation withdrawn', 'The brand has taken this invitation back.'],
  expired: ['Invitation expired', 'Ask the brand to send it again.'],
  unknown: ['Invitation not found', 'Check that you opened the whole link, or ask the brand for a new one.'],
} as const;

function Ending({ status }: { status: keyof typeof ENDINGS }): ReactNode {
  const [title, text] = ENDINGS[status];
  const accepted = status === 'accepted';
  const logIn = (
    <Link to="/login" className={buttonClass({ variant: 'primary' })}>
      Log in
    </Link>
  );
  return (
    <EmptyState whole icon={accepted ? MailCheck : MailX} title={title} action={accepted && logIn}>
      {text}
    </EmptyState>
  );
}

function Offer({ invitation }: { invitation: Invitation }): ReactNode {
  const navigate = useNavigate();
  const { brand_name: name, brand_logo_url: logo_url, role } = invitation;
  const goOn = (verb: string): Promise<void> => {
    if (verb === 'decline') return navigate({ href: `/brands/${invitation.brand_id}`, replace: true });
    leaveBrand();
    if (isUsable(staffToken.get())) return navigate({ to: '/dashboard', replace: true });
    const search = { message: 'invitation_accepted', by: 'code', name: invitation.avatar_name };
    return navigate({ to: '/login', search, replace: true });
  };
  const facts = {
    For: invitation.avatar_name,
    'Invited by': invitation.invited_by,
    Sent: <Time value={invitation.created_at} />,
    Expires: <Time value={invitation.expires_at} />,
  };
  return (
    <div className="flex flex-col gap-5">
      <div className="flex flex-col items-center gap-3 text-center">
        <BrandMark size="xl" brand={{ name, logo_url }} />
        <h1 className="text-xl font-semibold tracking-tight wrap-anywhere">
          Join <bdi>{name}</bdi> as {ROLE_LABELS[role]}
        </h1>
        <p className="-mt-2 text-muted">{ROLE_SUMMARIES[role]}</p>
      </div>
      <dl className="divide-y border-y">
        {Object.entries(facts).map(([label, value]) => (
          <div key={label} className="flex justify-between gap-4 py-2.5">
            <dt className="shrink-0 text-muted">{label}</dt>
            <dd className="text-end wrap-anywhere">{value}</dd>
          </div>
        ))}
      </dl>
      <AnswerButtons invitation={invitation} uuid={invitation.customer_uuid} onAnswered={goOn} />
    </div>
  );
}

/** Stands in the address for the key that this tab has put away. */
const PUT_AWAY = 'open';
const storedKey = storedText('invitation', 'sessionStorage');

/** The key accepts the invitation, so it leaves the address bar. A reload still finds it. */
function usePrivateKey(given: string, uuid: string): string {
  const navigate = useNavigate();
  useEffect(() => {
    if (given === PUT_AWAY) return;
    storedKey.set(given);
    void navigate({ to: '.', search: { invitation: PUT_AWAY, uuid }, replace: true });
  }, [given, uuid, navigate]);
  return given === PUT_AWAY ? (storedKey.get() ?? given) : given;
}

export function InvitationScreen({
  invitationKey,
  uuid,
}: {
  invitationKey: string;
  uuid: string;
}): ReactNode {
  useTitle('Team invitation');
  const id = usePrivateKey(invitationKey, uuid);
  const query = useApi('GET /invitations/:id', { params: { id }, token: null });
  if (hasStatus(query.error, 404)) return <Ending status="unknown" />;
  return (
    <Loaded query={query} failure="Failed to load the invitation">
      {({ invitation }) => {
        if (invitation.customer_uuid !== uuid.toLowerCase()) return <Ending status="unknown" />;
        return invitation.status === 'pending' ? (
          <Offer invitation={invitation} />
        ) : (
          <Ending status={invitation.status} />
        );
      }}
    </Loaded>
  );
}
