import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { WEEKDAYS, type Period } from '#contracts/brands/hours/schedule.ts';
import { Button, IconButton } from '#web/ui/Button.tsx';
import { Input } from '#web/ui/Field.tsx';
import { periodsOn } from './week.ts';

const WORKDAYS = [1, 2, 3, 4, 5];
const OFFICE_HOURS = { from: '09:00', to: '17:00' };

interface PeriodProps {
  period: Period;
  name: string;
  /** Without one, it is removed. */
  onChange: (period?: Period) => void;
}

function PeriodFields({ period, name, onChange }: PeriodProps): ReactNode {
  const { from, to } = period;
  const field = (end: 'from' | 'to'): ReactNode => (
    <Input
      type="time"
      required
      aria-label={`${name} ${end}`}
      value={period[end].replace('24:00', '00:00')}
      onChange={({ target }) => onChange({ ...period, [end]: target.value })}
      className="max-w-32 flex-1 px-2! tabular-nums"
    />
  );
  const remark =
    from === '00:00' && (to === from || to === '24:00')
      ? 'all day'
      : to > '00:00' && to < from && 'ends the next day';
  return (
    <div className="flex flex-wrap items-center gap-x-2">
      <div className="flex w-80 max-w-full items-center gap-1.5 text-muted [&_input]:text-ink">
        {field('from')}
        to
        {field('to')}
        <IconButton icon={X} label={`Remove hours on ${name}`} onClick={() => onChange()} />
      </div>
      {remark && <span className="text-xs text-muted">{remark}</span>}
    </div>
  );
}

interface Props {
  value: Period[];
  onChange: (weekly: Period[]) => void;
  /** What a day without hours is called, once any day has some. */
  off: string;
  /** The same while none has. */
  unset: string;
}

export function WeekEditor({ value, onChange, off, unset }: Props): ReactNode {
  const monday = periodsOn(value, 1);
  const fillWorkdays = (): void => {
    const hours = monday.length > 0 ? monday : [OFFICE_HOURS];
    const workdays = WORKDAYS.flatMap((day) => hours.map((period) => ({ ...period, day })));
    onChange([...workdays, ...value.filter(({ day }) => !WORKDAYS.includes(day))]);
  };
  const add = (day: number): void => {
    const last = periodsOn(value, day).at(-1);
    const hours = last ? { from: last.to.replace('24:00', '00:00'), to: '' } : (value.at(-1) ?? OFFICE_HOURS);
    onChange([...value, { ...hours, day }]);
  };
  return (
    <div className="flex flex-col gap-3">
      <ul className="divide-y rounded-md border">
        {WEEKDAYS.map((name, index) => {
          const periods = periodsOn(value, index + 1);
          return (
            <li
              key={name}
              className="grid grid-cols-[minmax(0,1fr)_auto] items-start gap-x-3 py-1.5 ps-3 pe-1.5 sm:grid-cols-[6rem_minmax(0,1fr)_auto]"
            >
              <span className="leading-9 font-medium">{name}</span>
              <div className="flex flex-col gap-1.5 max-sm:order-last max-sm:col-span-2 max-sm:pb-1">
                {periods.length === 0 && (
                  <span className="text-muted sm:leading-9">{value.length > 0 ? off : unset}</span>
                )}
                {periods.map((period, place) => (
                  <PeriodFields
                    key={place}
                    period={period}
                    name={name}
                    onChange={(next) =>
                      onChange(value.flatMap((each) => (each === period ? (next ?? []) : each)))
                    }
                  />
                ))}
              </div>
              <IconButton
                icon={Plus}
                label={`Add hours on ${name}`}
                className="mt-0.5"
                onClick={() => add(index + 1)}
              />
            </li>
          );
        })}
      </ul>
      <div className="flex flex-wrap gap-2">
        <Button size="sm" onClick={fillWorkdays}>
          {monday.length > 0 ? 'Copy Monday to all weekdays' : 'Weekdays, 9 to 5'}
        </Button>
        {value.length > 0 && (
          <Button size="sm" variant="ghost" onClick={() => onChange([])}>
            Clear all
          </Button>
        )}
      </div>
    </div>
  );
}
