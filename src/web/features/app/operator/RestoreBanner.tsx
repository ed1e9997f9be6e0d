import type { ReactNode } from 'react';
import { api } from '#web/lib/api.ts';
import { useApi } from '#web/lib/queries.ts';
import { act } from '#web/ui/act.ts';
import { Banner } from '#web/ui/Banner.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Time } from '#web/ui/Time.tsx';

export function RestoreBanner(): ReactNode {
  const backupTime = useApi('GET /operator/backups', {}).data?.held_since_restore;
  if (!backupTime) return null;
  const confirm = (): Promise<void> =>
    act({
      question: {
        title: 'Is this the real desk?',
        message:
          'It will call the brands’ webhooks, and delete files and old backups. Never do this on a trial beside the real desk.',
        action: 'Confirm',
      },
      call: () => api('POST /operator/confirm-restore', {}),
      refreshes: 'operator',
    });
  return (
    <Banner
      tone="warning"
      title="This desk sends and deletes nothing"
      action={<Button onClick={confirm}>This is the real desk</Button>}
    >
      It was restored from the backup of <Time value={backupTime} />, and may be a trial. It carries on by
      itself once a relay reports to it.
    </Banner>
  );
}
