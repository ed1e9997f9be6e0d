import { FastForward } from 'lucide-react';
import type { ReactNode } from 'react';
import { DAY, HOUR, SECOND } from '#contracts/platform/time.ts';
import { api } from '#web/lib/api.ts';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Time } from '#web/ui/Time.tsx';
import { useGridAction } from './api.ts';

const SKIPS = { 'an hour': HOUR, 'a day': DAY, 'a week': 7 * DAY };

export function TimeCard({ now }: { now: string }): ReactNode {
  const skip = useGridAction((ms: number) =>
    api('POST /sandbox/clock', { body: { advance_seconds: ms / SECOND } }),
  );
  const description = (
    <>
      It is <Time value={now} /> for the desk and the scripts. Skip ahead to see links expire and resolved
      tickets close.
    </>
  );
  return (
    <Card title="Time" description={description}>
      <div className="flex flex-wrap gap-2">
        {Object.entries(SKIPS).map(([label, ms]) => (
          <Button key={label} size="sm" icon={FastForward} disabled={skip.busy} onClick={() => skip.run(ms)}>
            Skip {label}
          </Button>
        ))}
      </div>
    </Card>
  );
}
