import type { ReactNode } from 'react';
import { api } from '#web/lib/api.ts';
import { useApi } from '#web/lib/queries.ts';
import { act } from '#web/ui/act.ts';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Loaded } from '#web/ui/States.tsx';
import { Time } from '#web/ui/Time.tsx';
import { AvatarActButton } from './AvatarActButton.tsx';

const lift = (uuid: string, name: string): Promise<void> =>
  act({
    question: {
      title: `Lift the ban on ${name}?`,
      message: 'Their brands stay suspended until you lift each.',
      action: 'Lift',
    },
    call: () => api('DELETE /operator/bans/:uuid', { params: { uuid } }),
    refreshes: 'operator',
    failure: 'Failed to lift the ban',
  });

export function BansCard(): ReactNode {
  return (
    <Card
      title="Banned avatars"
      action={
        <AvatarActButton
          label="Ban an avatar"
          description="They can no longer sign in, as staff or as a customer, and the brands that they own are suspended, with auto-renewal off. Nothing is deleted."
          reasonHint="They and their teams are shown this."
          action="Ban"
          danger
          send={(body) => api('POST /operator/bans', { body })}
        />
      }
    >
      <Loaded query={useApi('GET /operator/bans', {})} failure="Failed to load the bans">
        {({ bans }) =>
          bans.length === 0 ? (
            <p className="text-muted">Nobody is banned.</p>
          ) : (
            bans.map(({ avatar_uuid, avatar_name, ban_reason, banned_at }) => (
              <div key={avatar_uuid} className="flex flex-wrap items-center gap-2 border-t pt-4">
                <div className="min-w-0 flex-1 basis-48 wrap-anywhere">
                  <h3 className="font-medium">{avatar_name}</h3>
                  <p className="text-xs text-muted">
                    <bdi>{ban_reason}</bdi> · {banned_at && <Time value={banned_at} />}
                  </p>
                </div>
                <Button size="sm" onClick={() => lift(avatar_uuid, avatar_name)}>
                  Lift ban
                </Button>
              </div>
            ))
          )
        }
      </Loaded>
    </Card>
  );
}
