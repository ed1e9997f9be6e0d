import type { UseQueryResult } from '@tanstack/react-query';
import { clsx } from 'clsx';
import { CircleAlert, RotateCw, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { errorMessage, hasStatus, type Fallback } from '#web/lib/api-error.ts';
import { t } from '#web/lib/messages.ts';
import { Button } from './Button.tsx';

export function Skeleton({
  rows = 4,
  label = t('ui.loading'),
  className,
}: {
  rows?: number;
  label?: string;
  className?: string;
}): ReactNode {
  return (
    <div role="status" className={clsx('flex animate-pulse flex-col gap-3', className)}>
      <span className="sr-only">{label}</span>
      {Array.from({ length: rows }, (_, row) => (
        <div key={row} className="h-10 rounded-md bg-hover" />
      ))}
    </div>
  );
}

interface EmptyProps {
  icon: LucideIcon;
  title: string;
  /** The next step. */
  action?: ReactNode;
  /** Makes the title the page's heading, when this is all that the page shows. */
  whole?: boolean;
  children?: ReactNode;
}

export function EmptyState({ icon: Icon, title, action, whole, children }: EmptyProps): ReactNode {
  const Title = whole ? 'h1' : 'p';
  return (
    <div className="m-auto flex max-w-sm flex-col items-center px-4 py-12 text-center text-balance">
      <span className="mb-4 flex size-10 items-center justify-center rounded-lg border bg-raised text-muted">
        <Icon className="size-5" />
      </span>
      <Title className={clsx('font-semibold', whole && 'text-xl')}>{title}</Title>
      {children && <p className="mt-1 text-muted">{children}</p>}
      {action && <div className="mt-5 flex flex-wrap justify-center gap-2">{action}</div>}
    </div>
  );
}

export function ErrorState({ message, onRetry }: { message: string; onRetry: () => unknown }): ReactNode {
  return (
    <div role="alert" className="flex flex-1">
      <EmptyState
        icon={CircleAlert}
        title={message}
        action={
          <Button icon={RotateCw} onClick={() => void onRetry()}>
            {t('ui.retry')}
          </Button>
        }
      />
    </div>
  );
}

interface LoadedProps<Data> {
  query: UseQueryResult<Data>;
  failure: Fallback;
  skeleton?: ReactNode;
  children: (data: Data) => ReactNode;
}

/** A skeleton, an error with Retry, or the content. Content outlasts a failed reload, unless access was lost. */
export function Loaded<Data>({
  query,
  failure,
  skeleton = <Skeleton />,
  children,
}: LoadedProps<Data>): ReactNode {
  if (query.data !== undefined && !hasStatus(query.error, 403, 404)) return children(query.data);
  if (query.error) return <ErrorState message={errorMessage(query.error, failure)} onRetry={query.refetch} />;
  return skeleton;
}
