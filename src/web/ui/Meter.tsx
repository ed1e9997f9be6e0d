import { clsx } from 'clsx';
import type { ReactNode } from 'react';

const FILLS = { accent: 'bg-accent', warning: 'bg-warning', danger: 'bg-danger' };

export function Meter({
  label,
  fraction,
  tone = 'accent',
}: {
  label: string;
  fraction: number;
  tone?: keyof typeof FILLS;
}): ReactNode {
  const percent = Math.round(Math.min(1, fraction) * 100);
  return (
    <div
      role="progressbar"
      aria-label={label}
      aria-valuenow={percent}
      className="h-1.5 w-full overflow-hidden rounded-full bg-line"
    >
      <div
        className={clsx('h-full rounded-full transition-[width]', FILLS[tone])}
        style={{ width: `${percent}%` }}
      />
    </div>
  );
}
