import type { ReactNode } from 'react';
import { ASSIGNMENT_MODES, RESPONSE_HOURS, type AssignmentMode } from '#contracts/brands/settings/ranges.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { useMembers } from '#web/features/brands/brand/members.ts';
import { NumberForm } from '#web/features/brands/settings/NumberForm.tsx';
import { failureToSave } from '#web/features/brands/settings/use-setting-form.ts';
import { api, type Input } from '#web/lib/api.ts';
import { refresh } from '#web/lib/queries.ts';
import { act } from '#web/ui/act.ts';
import { Card } from '#web/ui/Card.tsx';
import { Checkbox } from '#web/ui/Field.tsx';
import { Loaded, Skeleton } from '#web/ui/States.tsx';
import { Switch } from '#web/ui/Switch.tsx';
import { setAway, useQueueSettings } from './api.ts';

const MODES: Record<AssignmentMode, { label: string; description: string }> = {
  fixed: {
    label: 'One member',
    description: 'Every new ticket goes to the member chosen under Auto-Assign.',
  },
  round_robin: {
    label: 'Round-robin',
    description: 'Members take turns, and those who are away are skipped.',
  },
  shared: {
    label: 'Shared queue',
    description:
      'New tickets stay unassigned. Representatives see them too, claim them and can hand them back.',
  },
};

type Changes = Input<'PATCH /brands/:brandId/queue-settings'>['body'];

function AwayList({ brandId, away }: { brandId: number; away: number[] }): ReactNode {
  return (
    <fieldset>
      <legend className="font-medium">Away</legend>
      <p className="mt-0.5 text-xs text-muted">
        Members can also set this themselves, in the menu under their name.
      </p>
      <div className="mt-2 flex flex-wrap gap-x-6 gap-y-1">
        {useMembers(brandId).map(({ user_id, display_name }) => (
          <Checkbox
            key={user_id}
            label={display_name}
            checked={away.includes(user_id)}
            onChange={({ target }) => setAway(brandId, user_id, target.checked)}
          />
        ))}
      </div>
    </fieldset>
  );
}

export function QueueCards(): ReactNode {
  const brandId = useBrand().id;
  const settings = useQueueSettings(brandId);
  const save = async (body: Changes): Promise<{ message: string }> => {
    const saved = await api('PATCH /brands/:brandId/queue-settings', { params: { brandId }, body });
    await refresh('brand');
    return saved;
  };
  const change = (body: Changes): void =>
    void act({ call: () => save(body), refreshes: 'brand', failure: failureToSave('queue settings') });
  return (
    <Card title="Queue" description="Who gets new tickets, and how soon they should be answered.">
      <Loaded query={settings} failure="Failed to load brand settings" skeleton={<Skeleton rows={3} />}>
        {({ assignment_mode, response_hours, away }) => (
          <>
            <div role="radiogroup" aria-label="New tickets" className="grid gap-2 sm:grid-cols-3">
              {ASSIGNMENT_MODES.map((mode) => (
                <label
                  key={mode}
                  className="grid cursor-pointer grid-cols-[auto_1fr] content-start items-center gap-x-2 gap-y-1 rounded-md border border-line-strong p-3 font-medium has-checked:border-accent has-checked:bg-accent-soft"
                >
                  <input
                    type="radio"
                    name="assignment_mode"
                    className="size-4 accent-accent"
                    checked={mode === assignment_mode}
                    onChange={() => change({ assignment_mode: mode })}
                  />
                  {MODES[mode].label}
                  <span className="col-span-2 text-xs font-normal text-muted">{MODES[mode].description}</span>
                </label>
              ))}
            </div>
            {assignment_mode !== 'fixed' && <AwayList brandId={brandId} away={away} />}
            <Switch
              label="Promise a response time"
              description="Your portal shows the promise, which counts your business hours. A ticket that has waited longer is flagged to the team as overdue."
              checked={response_hours !== null}
              onChange={(on) => change({ response_hours: on ? RESPONSE_HOURS.standard : null })}
            />
            {response_hours !== null && (
              <NumberForm
                label="Hours to respond"
                what="response time"
                range={RESPONSE_HOURS}
                value={response_hours}
                save={(hours) => save({ response_hours: hours })}
              />
            )}
          </>
        )}
      </Loaded>
    </Card>
  );
}
