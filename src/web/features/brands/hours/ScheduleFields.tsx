import type { ReactNode } from 'react';
import { useFormState, useWatch } from 'react-hook-form';
import type { Schedule } from '#contracts/brands/hours/schedule.ts';
import type { SharedForm } from '#web/lib/shared-form.ts';
import { FormError } from '#web/ui/Banner.tsx';
import { Clashes } from '#web/ui/Clash.tsx';
import { Holidays } from './Holidays.tsx';
import { weekInWords } from './week.ts';
import { WeekEditor } from './WeekEditor.tsx';
import { ZoneSelect } from './ZoneSelect.tsx';

interface Props {
  shared: SharedForm<Schedule, Schedule>;
  off: string;
  unset: string;
}

/** A zone and a week, and holidays if the form has them. */
export function ScheduleFields({ shared, ...labels }: Props): ReactNode {
  const { form, theirs } = shared;
  const [zone, weekly, holidays] = useWatch({
    control: form.control,
    name: ['time_zone', 'weekly', 'holidays'],
  });
  const { errors } = useFormState({ control: form.control });
  const set = (name: keyof Schedule, value: Schedule[keyof Schedule]): void => {
    form.clearErrors();
    form.setValue(name, value, { shouldDirty: true });
  };
  const ofPeriod = errors.weekly?.find?.(Boolean);
  const problem = errors.time_zone ?? errors.holidays ?? ofPeriod?.from ?? ofPeriod?.to ?? errors.weekly;
  return (
    <>
      <ZoneSelect value={zone} onChange={(value) => set('time_zone', value)} />
      <WeekEditor value={weekly} onChange={(value) => set('weekly', value)} {...labels} />
      {holidays && <Holidays value={holidays} onChange={(value) => set('holidays', value)} />}
      <Clashes
        of={shared}
        fields={{ weekly: 'hours' }}
        words={{ weekly: weekInWords(theirs.weekly ?? []) }}
      />
      <FormError message={problem?.message} />
    </>
  );
}
