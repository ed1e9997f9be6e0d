import { MonitorSmartphone } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SignedInDevice } from '#contracts/identity/account/routes.ts';
import { api } from '#web/lib/api.ts';
import { useApi } from '#web/lib/queries.ts';
import { act } from '#web/ui/act.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Loaded, Skeleton } from '#web/ui/States.tsx';
import { Time } from '#web/ui/Time.tsx';

const signOut = (call: () => Promise<{ message: string }>): Promise<void> =>
  act({ call, refreshes: 'sessions', failure: 'Failed to sign out' });

function Device({ id, device, is_current, created_at, last_seen_at }: SignedInDevice): ReactNode {
  return (
    <li className="flex items-center gap-3">
      <span className="flex size-8 shrink-0 items-center justify-center rounded-md bg-hover text-muted">
        <MonitorSmartphone />
      </span>
      <div className="min-w-0 flex-1">
        <p className="font-medium">{device}</p>
        <p className="text-xs text-muted">
          Signed in <Time value={created_at} /> · Last active: <Time value={last_seen_at} as="recent" />
        </p>
      </div>
      {is_current ? (
        <Badge>This device</Badge>
      ) : (
        <Button
          size="sm"
          variant="ghost"
          onClick={() => signOut(() => api('DELETE /account/sessions/:session', { params: { session: id } }))}
        >
          Sign out
        </Button>
      )}
    </li>
  );
}

export function DevicesCard(): ReactNode {
  const query = useApi('GET /account/sessions', {}, { staleTime: 0 });
  const others = query.data?.sessions.some(({ is_current }) => !is_current);
  return (
    <Card
      title="Signed-in Devices"
      action={
        others && (
          <Button size="sm" onClick={() => signOut(() => api('DELETE /account/sessions'))}>
            Sign out all others
          </Button>
        )
      }
    >
      <Loaded query={query} failure="Failed to load your devices" skeleton={<Skeleton rows={1} />}>
        {({ sessions }) => (
          <ul className="flex flex-col gap-3">
            {sessions.map((session) => (
              <Device key={session.id} {...session} />
            ))}
          </ul>
        )}
      </Loaded>
    </Card>
  );
}
