import { clsx } from 'clsx';
import type { ReactNode } from 'react';

export const CARD = 'rounded-lg border bg-raised';

interface Props {
  title: string;
  description?: ReactNode;
  action?: ReactNode;
  className?: string;
  children?: ReactNode;
}

/** One titled section of a page. */
export function Card({ title, description, action, className, children }: Props): ReactNode {
  return (
    <section aria-label={title} className={clsx(CARD, 'flex min-w-0 flex-col gap-4 p-4 sm:p-5', className)}>
      <div className="flex flex-wrap items-start justify-between gap-3">
        <div className={clsx('min-w-0 flex-1', description ? 'basis-52' : 'basis-32')}>
          <h2 className="text-base font-semibold wrap-anywhere">{title}</h2>
          {description && <p className="mt-0.5 text-muted">{description}</p>}
        </div>
        {action}
      </div>
      {children}
    </section>
  );
}

export function Stat({
  label,
  value,
  note,
}: {
  label: string;
  value: ReactNode;
  note?: ReactNode;
}): ReactNode {
  return (
    <div className={clsx(CARD, 'h-full p-4')}>
      <p className="text-xs font-medium text-muted">{label}</p>
      <p className="mt-1 text-xl font-semibold tabular-nums sm:text-2xl">{value}</p>
      {note && <p className="mt-1 text-xs text-muted">{note}</p>}
    </div>
  );
}
