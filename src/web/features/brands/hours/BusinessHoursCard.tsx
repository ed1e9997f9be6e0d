import type { ReactNode } from 'react';
import type { Schedule } from '#contracts/brands/hours/schedule.ts';
import { api } from '#web/lib/api.ts';
import { refresh, useApi } from '#web/lib/queries.ts';
import { useSharedForm } from '#web/lib/shared-form.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { FormError } from '#web/ui/Banner.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Actions } from '#web/ui/Dialog.tsx';
import { Loaded } from '#web/ui/States.tsx';
import { Time } from '#web/ui/Time.tsx';
import { toast } from '#web/ui/toast.ts';
import { useBrand } from '../brand/api.ts';
import { useDraftKey } from '../brand/draft-key.ts';
import { ScheduleFields } from './ScheduleFields.tsx';
import { ownZone } from './week.ts';

const isUnset = ({ time_zone, weekly, holidays }: Schedule): boolean =>
  time_zone === 'UTC' && weekly.length === 0 && !holidays?.length;

const toValues = (saved: Schedule): Schedule => ({
  time_zone: isUnset(saved) ? ownZone() : saved.time_zone,
  weekly: saved.weekly,
  holidays: saved.holidays,
});

function HoursForm({ saved }: { saved: Schedule }): ReactNode {
  const brandId = useBrand().id;
  const shared = useSharedForm<Schedule, Schedule>({
    saved,
    toValues,
    draftKey: useDraftKey('business-hours'),
  });
  const { errors, isDirty, isSubmitting } = shared.form.formState;
  const submit = shared.submitWith(async ({ values, previous }) => {
    const answer = await api('PUT /brands/:brandId/business-hours', {
      params: { brandId },
      // The zone that the form offered counts as chosen.
      body: { ...values, previous: { ...(isUnset(saved) && { time_zone: saved.time_zone }), ...previous } },
    });
    shared.startFrom(answer);
    await refresh(['brand', 'ticket']);
    toast(answer.message);
  }, 'Failed to save the business hours.');
  return (
    <form onSubmit={submit} className="flex flex-col gap-4">
      <ScheduleFields shared={shared} off="Closed" unset="Always open" />
      <FormError message={errors.root?.message} />
      <Actions>
        {isDirty && <Button onClick={() => shared.startFrom(saved)}>Discard changes</Button>}
        <Button type="submit" variant="primary" busy={isSubmitting}>
          Save hours
        </Button>
      </Actions>
    </form>
  );
}

export function BusinessHoursCard(): ReactNode {
  const query = useApi('GET /brands/:brandId/business-hours', { params: { brandId: useBrand().id } });
  const { data } = query;
  return (
    <Card
      title="Business hours"
      description={
        <>
          Your response promise counts only these hours.{' '}
          {data?.answer_by && (
            <>
              A ticket that came now would be due <Time value={data.answer_by} />, your time.
            </>
          )}
          {data?.answer_by === null && 'You promise no response time at present.'}
        </>
      }
      action={
        data && (
          <Badge tone={data.is_open ? 'success' : 'neutral'}>
            {data.is_open ? 'Open now' : 'Closed now'}
          </Badge>
        )
      }
    >
      <Loaded query={query} failure="Failed to load the business hours.">
        {(saved) => <HoursForm saved={saved} />}
      </Loaded>
    </Card>
  );
}
