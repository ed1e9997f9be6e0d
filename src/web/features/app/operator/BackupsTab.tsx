import { DatabaseBackup } from 'lucide-react';
import type { ReactNode } from 'react';
import type { BackupKind } from '#contracts/app/backups/routes.ts';
import { formatBytes } from '#contracts/platform/sizes.ts';
import { SECOND } from '#contracts/platform/time.ts';
import { api, type Output } from '#web/lib/api.ts';
import { useApi } from '#web/lib/queries.ts';
import { act } from '#web/ui/act.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { Banner } from '#web/ui/Banner.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Loaded } from '#web/ui/States.tsx';
import { Time } from '#web/ui/Time.tsx';

const KINDS: Record<BackupKind, string> = {
  nightly: 'Nightly',
  manual: 'On demand',
  'before-upgrade': 'Before an upgrade',
};

function Backups({
  backups,
  place,
  nightly_hour,
  kept,
  under_way,
  failure,
}: Output<'GET /operator/backups'>): ReactNode {
  const schedule =
    nightly_hour === null ? 'Nightly backups are off.' : `One is made every day at ${nightly_hour}:00 UTC.`;
  const start = (): Promise<void> =>
    act({ call: () => api('POST /operator/backups', {}), refreshes: 'operator' });
  return (
    <>
      {failure && (
        <Banner tone="danger" title="The last backup failed">
          <span className="wrap-anywhere">
            <Time value={failure.at} />: {failure.reason}.
          </span>
        </Banner>
      )}
      <Card
        title="Backups"
        description={`${schedule} The newest ${kept} of each kind are kept.`}
        action={
          <Button variant="primary" icon={DatabaseBackup} busy={under_way} onClick={start}>
            {under_way ? 'Backing up…' : 'Back up now'}
          </Button>
        }
      >
        {backups.length === 0 ? (
          <p className="text-muted">There is no backup yet.</p>
        ) : (
          <ol className="divide-y border-y">
            {backups.map(({ name, kind, created_at, bytes }) => (
              <li key={name} className="flex flex-wrap items-center gap-x-3 gap-y-1 py-3">
                <div className="min-w-0 flex-1 basis-64">
                  <Time value={created_at} />
                  <p className="text-xs wrap-anywhere text-muted">{name}</p>
                </div>
                <Badge>{KINDS[kind]}</Badge>
                <span className="text-muted tabular-nums">{formatBytes(bytes)}</span>
              </li>
            ))}
          </ol>
        )}
        <p className="text-muted">
          They are in <code className="wrap-anywhere text-ink">{place}</code>. Copy them to another machine,
          and guard them: each holds every ticket, balance and key. To bring one back, run{' '}
          <code className="whitespace-nowrap text-ink">rezdesk restore FILE</code>.
        </p>
      </Card>
    </>
  );
}

export function BackupsTab(): ReactNode {
  const query = useApi('GET /operator/backups', {}, { staleTime: 0, refetchInterval: 3 * SECOND });
  return (
    <Loaded query={query} failure="Failed to load the backups">
      {(state) => <Backups {...state} />}
    </Loaded>
  );
}
