import type { ReactNode } from 'react';
import { NOTICE_DAYS } from '#contracts/identity/auth/notice.ts';
import { api } from '#web/lib/api.ts';
import { useApi } from '#web/lib/queries.ts';
import { useUser } from '#web/lib/session.ts';
import { act } from '#web/ui/act.ts';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Loaded } from '#web/ui/States.tsx';
import { Time } from '#web/ui/Time.tsx';
import { AvatarActButton } from './AvatarActButton.tsx';

interface RowProps {
  title: string;
  children?: ReactNode;
  action: string;
  /** Without it, there is no button. */
  call?: () => Promise<{ message: string }>;
}

function Row({ title, children, action, call }: RowProps): ReactNode {
  return (
    <div className="flex flex-wrap items-center gap-2 border-t pt-4">
      <div className="min-w-0 flex-1 basis-48 wrap-anywhere">
        <h3 className="font-medium">{title}</h3>
        {children && <p className="text-xs text-muted">{children}</p>}
      </div>
      {call && (
        <Button size="sm" onClick={() => act({ call, refreshes: 'operator', failure: 'That failed' })}>
          {action}
        </Button>
      )}
    </div>
  );
}

export function RecoveryCard(): ReactNode {
  return (
    <Card
      title="Lost access"
      description={`Each takes effect after ${NOTICE_DAYS} days, unless its holder objects. Start the transfer of a brand under Brands.`}
      action={
        <AvatarActButton
          label="Remove a two-step login"
          description={`For someone who has lost both phone and recovery codes. Make sure that it is really they who ask. They are told now, and it is turned off in ${NOTICE_DAYS} days unless they cancel.`}
          reasonHint="They are shown this."
          action="Give notice"
          danger
          send={(body) => api('POST /operator/second-factor-removals', { body })}
        />
      }
    >
      <Loaded query={useApi('GET /operator/access', {})} failure="Failed to load the notices">
        {({ transfers, removals }) => (
          <>
            {transfers.length + removals.length === 0 && <p className="text-muted">Nothing is under way.</p>}
            {transfers.map(({ brand_id: brandId, brand_name, owner_name, heir_name, reason, due_at }) => (
              <Row
                key={brandId}
                title={brand_name}
                action="Cancel transfer"
                call={() => api('DELETE /operator/brands/:brandId/transfer', { params: { brandId } })}
              >
                Goes from {owner_name} to {heir_name} on <Time value={due_at} /> · <bdi>{reason}</bdi>
              </Row>
            ))}
            {removals.map(({ avatar_uuid: uuid, avatar_name, due_at }) => (
              <Row
                key={uuid}
                title={avatar_name}
                action="Cancel removal"
                call={() => api('DELETE /operator/second-factor-removals/:uuid', { params: { uuid } })}
              >
                Two-step login is turned off on <Time value={due_at} />
              </Row>
            ))}
          </>
        )}
      </Loaded>
    </Card>
  );
}

export function DeputiesCard(): ReactNode {
  const isOperator = useUser()?.isOperator;
  return (
    <Card
      title="Deputies"
      description="A deputy has this whole console, but cannot choose deputies, pair or revoke a relay or terminal, or take the operator's brands or two-step login."
      action={
        isOperator && (
          <AvatarActButton
            label="Add a deputy"
            description="They can then suspend and transfer brands, ban avatars, add L$ to any balance, and change prices and the site. Each act is logged under their name."
            action="Add"
            send={({ avatar }) => api('POST /operator/deputies', { body: { avatar } })}
          />
        )
      }
    >
      <Loaded query={useApi('GET /operator/access', {})} failure="Failed to load the deputies">
        {({ deputies }) =>
          deputies.length === 0 ? (
            <p className="text-muted">There is no deputy.</p>
          ) : (
            deputies.map(({ avatar_uuid: uuid, avatar_name }) => (
              <Row
                key={uuid}
                title={avatar_name}
                action="Remove"
                call={
                  isOperator ? () => api('DELETE /operator/deputies/:uuid', { params: { uuid } }) : undefined
                }
              />
            ))
          )
        }
      </Loaded>
    </Card>
  );
}
