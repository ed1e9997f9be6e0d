import type { ReactNode } from 'react';
import type { Kit } from '#contracts/grid/devices/records.ts';
import { Scripts } from '#web/features/grid/devices/Scripts.tsx';
import { Step } from '#web/ui/Steps.tsx';

export function RelaySteps({ scripts }: Kit): ReactNode {
  return (
    <>
      <Step title="Rez a box on land that you keep">
        Choose a parcel that runs scripts and returns nothing by itself. The relay sees every access code, so
        let nobody else edit it, and do not deed it to a group.
      </Step>
      <Step title="Add the senders" actions={<Scripts scripts={scripts.slice(1)} />}>
        Edit the box, and under Content choose New Script. Replace its text with this, and save. Do that four
        times.
      </Step>
      <Step title="Add the relay script" actions={<Scripts scripts={scripts.slice(0, 1)} />}>
        One more new script, with Mono ticked. It holds this desk&apos;s address and a code that pairs once,
        within a day.
      </Step>
    </>
  );
}
