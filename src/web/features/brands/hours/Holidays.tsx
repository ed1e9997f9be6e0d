import { X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { dateLocale } from '#web/lib/format.ts';
import { Button } from '#web/ui/Button.tsx';
import { Field, Input } from '#web/ui/Field.tsx';

const inWords = (date: string): string =>
  new Date(date).toLocaleDateString(dateLocale(), { dateStyle: 'medium', timeZone: 'UTC' });

export function Holidays({
  value,
  onChange,
}: {
  value: string[];
  onChange: (dates: string[]) => void;
}): ReactNode {
  const [date, setDate] = useState('');
  const add = (): void => {
    if (date) onChange([...new Set([...value, date])].toSorted());
    setDate('');
  };
  return (
    <div className="flex flex-col gap-2">
      <Field label="Holidays" hint="Closed from midnight to midnight.">
        <div className="flex gap-2">
          <Input
            type="date"
            max="9999-12-31"
            value={date}
            onChange={({ target }) => setDate(target.value)}
            // So that a date which was picked is not left out of the save.
            onBlur={add}
            onKeyDown={(event) => event.key === 'Enter' && (event.preventDefault(), add())}
            className="max-w-44"
          />
          <Button onClick={add}>Add holiday</Button>
        </div>
      </Field>
      {value.length > 0 && (
        <ul className="flex flex-wrap gap-1.5">
          {value.map((holiday) => (
            <li key={holiday} className="flex h-7 items-center rounded-md bg-hover ps-2 text-xs font-medium">
              {inWords(holiday)}
              <button
                type="button"
                aria-label={`Remove ${inWords(holiday)}`}
                onClick={() => onChange(value.filter((other) => other !== holiday))}
                className="flex size-7 items-center justify-center text-muted hover:text-ink"
              >
                <X className="size-3.5!" />
              </button>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
