import { clsx } from 'clsx';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';

export function Steps({ children }: { children: ReactNode }): ReactNode {
  return <ol className="flex flex-col gap-4 [counter-reset:step]">{children}</ol>;
}

interface Props {
  title: string;
  /** Swaps the step's number for a tick. */
  done?: boolean;
  actions?: ReactNode;
  children: ReactNode;
}

export function Step({ title, done, actions, children }: Props): ReactNode {
  return (
    <li className="flex gap-3 [counter-increment:step]">
      <span
        aria-hidden
        className={clsx(
          'flex size-6 shrink-0 items-center justify-center rounded-full text-xs font-semibold',
          done
            ? 'bg-success-soft text-success'
            : 'border border-line-strong text-muted before:content-[counter(step)]',
        )}
      >
        {done && <Check className="size-3.5" />}
      </span>
      <div className="min-w-0 flex-1 pt-0.5">
        <p className="font-medium">
          {title}
          {done && <span className="sr-only"> (done)</span>}
        </p>
        <div className="mt-0.5 text-muted">{children}</div>
        {actions && <div className="mt-2.5 flex flex-wrap items-center gap-2">{actions}</div>}
      </div>
    </li>
  );
}
