import type { ReactNode } from 'react';
import { ROLE_LABELS } from '#contracts/platform/roles.ts';
import { useApi } from '#web/lib/queries.ts';
import { BrandMark } from '#web/ui/Avatar.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Loaded } from '#web/ui/States.tsx';
import { Time } from '#web/ui/Time.tsx';
import { AnswerButtons } from './AnswerButtons.tsx';

/** The signed-in member's pending invitations. Without any, it shows nothing. */
export function MyInvitations(): ReactNode {
  return (
    <Loaded query={useApi('GET /invitations', {})} failure="Failed to load invitations" skeleton={null}>
      {({ invitations }) =>
        invitations.length > 0 && (
          <Card title="You are invited">
            <ul className="flex flex-col gap-4">
              {invitations.map((invitation) => (
                <li key={invitation.id} className="flex flex-wrap items-center justify-end gap-3">
                  <BrandMark
                    size="lg"
                    brand={{ name: invitation.brand_name, logo_url: invitation.brand_logo_url }}
                  />
                  <div className="min-w-0 flex-1 basis-48 wrap-anywhere">
                    <bdi className="font-medium">{invitation.brand_name}</bdi>
                    <p className="text-xs leading-5 text-muted">
                      {ROLE_LABELS[invitation.role]} · Invited by {invitation.invited_by} · Expires{' '}
                      <Time value={invitation.expires_at} />
                    </p>
                  </div>
                  <AnswerButtons invitation={invitation} uuid={invitation.customer_uuid} />
                </li>
              ))}
            </ul>
          </Card>
        )
      }
    </Loaded>
  );
}
