import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { WEEKDAYS } from '#contracts/brands/hours/schedule.ts';
import { plural } from '#contracts/platform/text.ts';
import { Card } from '#web/ui/Card.tsx';
import { Behind } from './Behind.tsx';
import { formatHour } from './format.ts';

const HOURS = Array.from({ length: 24 }, (_, hour) => hour);
const SHADES = ['bg-accent/15', 'bg-accent/25', 'bg-accent/35', 'bg-accent/45'];
const CELL = 'flex h-7 min-w-6 items-center justify-center rounded px-0.5';

/** On a phone, the hours run downwards. */
const TURNED =
  'max-sm:flex max-sm:gap-2 max-sm:[&_tbody]:flex max-sm:[&_tbody]:flex-1 max-sm:[&_tbody]:gap-0.5 max-sm:[&_th]:h-7 max-sm:[&_th]:w-auto max-sm:[&_th]:p-0 max-sm:[&_th]:text-center max-sm:[&_th]:leading-7 max-sm:[&_tr]:flex max-sm:[&_tr]:flex-1 max-sm:[&_tr]:flex-col max-sm:[&_tr]:gap-0.5';

/** New tickets by weekday and hour. */
export function BusyHours({ counts }: { counts: number[] }): ReactNode {
  const most = Math.max(...counts);
  if (most === 0) return null;
  const cell = (hour: number): ReactNode => {
    const count = counts[hour] ?? 0;
    if (count === 0)
      return (
        <span className={clsx(CELL, 'bg-hover')}>
          <span className="sr-only">0</span>
        </span>
      );
    const label = `${plural(count, 'ticket')} on ${formatHour(hour)}`;
    return (
      <Behind
        search={{ counted: 'created', hour: String(hour) }}
        title={label}
        aria-label={label}
        className={clsx(
          CELL,
          'hover:outline-2 hover:outline-accent',
          SHADES[Math.ceil((SHADES.length * count) / most) - 1],
        )}
      >
        {count}
      </Behind>
    );
  };
  return (
    <Card
      title="When customers write"
      description={`New tickets by weekday and hour. Busiest on ${formatHour(counts.indexOf(most))}.`}
    >
      <div className="relative overflow-x-auto">
        <table className={clsx('w-full border-separate border-spacing-0.5 text-xs', TURNED)}>
          <thead>
            <tr className="text-muted">
              <th scope="col">
                <span className="sr-only">Weekday</span>
              </th>
              {HOURS.map((hour) => (
                <th key={hour} scope="col" className="w-1/25 pb-1 font-normal">
                  {String(hour).padStart(2, '0')}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {WEEKDAYS.map((name, day) => (
              <tr key={name}>
                <th scope="row" className="pe-2 text-start font-normal text-muted">
                  {name.slice(0, 3)}
                </th>
                {HOURS.map((hour) => (
                  <td key={hour} className="p-0">
                    {cell(24 * day + hour)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Card>
  );
}
