import { Link } from '@tanstack/react-router';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Brand } from '#contracts/brands/brand/routes.ts';
import { formatCount } from '#contracts/platform/text.ts';
import { QUEUE_LABELS, QUEUES } from '#contracts/support/queues/rules.ts';
import { useApi } from '#web/lib/queries.ts';
import type { Search } from '#web/lib/screens.ts';
import { useQueueSettings, useSeesAll } from '../assignment/api.ts';
import { listAddress } from '../tickets/addresses.ts';
import { useListSearch } from './place.ts';
import { useViews, viewSearch } from './use-views.ts';

export const QUEUE_LINK =
  'flex h-7 shrink-0 items-center gap-2 rounded-md px-2.5 whitespace-nowrap text-muted -outline-offset-2! hover:bg-hover hover:text-ink aria-[current=page]:bg-accent-soft aria-[current=page]:text-accent max-lg:h-8 max-lg:font-medium';

/** The queues and the saved views, each with its count. */
export function QueueLinks({
  brand,
  className,
  children,
}: {
  brand: Brand;
  className: string;
  children?: ReactNode;
}): ReactNode {
  const counts = useApi('GET /brands/:brandId/tickets/stats', { params: { brandId: brand.id } }).data?.stats
    .queues;
  const isShared = useQueueSettings(brand.id).data?.assignment_mode === 'shared';
  const seesAll = useSeesAll(brand);
  const views = useViews(brand.id);
  const open = useListSearch(brand.id);
  const link = (name: string, search: Search, count = 0, capped = false): ReactNode => (
    <Link
      key={search.view ?? search.queue}
      {...listAddress(brand.id, search)}
      aria-current={
        (search.view ? search.view === open.view : search.queue === open.queue) ? 'page' : undefined
      }
      className={QUEUE_LINK}
    >
      <span title={name} className="min-w-0 flex-1 truncate">
        <bdi>{name}</bdi>
      </span>{' '}
      {count > 0 && (
        <span className="text-xs font-normal tabular-nums">
          {formatCount(count)}
          {capped && '+'}
        </span>
      )}
    </Link>
  );
  return (
    <div role="group" aria-label="Queues" className={clsx('flex gap-0.5', className)}>
      {children}
      {QUEUES.filter((queue) => queue !== 'unassigned' || isShared || seesAll).map((queue) =>
        link(QUEUE_LABELS[queue], { queue }, counts?.[queue]),
      )}
      {views.map((view) => link(view.name, viewSearch(view), view.count, view.count_capped))}
    </div>
  );
}
