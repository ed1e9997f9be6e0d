import type { ReactNode } from 'react';

interface Props {
  time: string;
  zone: string | undefined;
  line: number;
  written: string;
}

/** With the month in words, so that a swapped day and month shows. */
export function DateAsRead({ time, zone, line, written }: Props): ReactNode {
  return (
    <div className="tabular-nums sm:text-end">
      {new Date(time).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'long', timeZone: zone })}
      <p className="text-xs text-muted">
        Line {line} says {written}
      </p>
    </div>
  );
}
