import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { formatCount } from '#contracts/platform/text.ts';
import type { TicketStats } from '#contracts/support/queues/routes.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { useApi } from '#web/lib/queries.ts';
import type { Search } from '#web/lib/screens.ts';
import { hasFilters, listQuery, type ListState } from './list-state.ts';

const NONE = { status: undefined, unread: undefined, urgent: undefined };

const FILTERS: {
  label: string;
  sets: Search;
  figure: Exclude<keyof TicketStats, 'queues'>;
  /** Only managers see these tickets, and no queue holds any. */
  isPutAway?: true;
}[] = [
  { label: 'Unread', sets: { unread: 'true' }, figure: 'unread' },
  { label: 'Urgent', sets: { urgent: 'true' }, figure: 'urgent' },
  { label: 'In Progress', sets: { status: 'in_progress' }, figure: 'in_progress' },
  { label: 'Archived', sets: { status: 'archived' }, figure: 'archived', isPutAway: true },
  { label: 'Trash', sets: { status: 'trash' }, figure: 'trash', isPutAway: true },
];

/** The statuses that have a quick filter, and so no place in the menu of the others. */
export const QUICK_STATUSES = FILTERS.flatMap(({ sets }) => sets.status ?? []);

export function FilterTab({
  on,
  onClick,
  children,
}: {
  on: boolean;
  onClick: () => void;
  children: ReactNode;
}): ReactNode {
  return (
    <button
      type="button"
      aria-pressed={on}
      onClick={onClick}
      className={clsx(
        'flex h-8 shrink-0 items-center gap-1.5 rounded-md px-2.5 font-medium whitespace-nowrap -outline-offset-2!',
        on ? 'bg-accent-soft text-accent' : 'text-muted hover:bg-hover hover:text-ink',
      )}
    >
      {children}
    </button>
  );
}

export function QuickFilters({ list: { search, view, change } }: { list: ListState }): ReactNode {
  const brand = useBrand();
  const stats = useApi('GET /brands/:brandId/tickets/stats', { params: { brandId: brand.id } }).data?.stats;
  const offered = FILTERS.filter(({ isPutAway }) => !isPutAway || (brand.can.manageTickets && !search.queue));
  const leaving = Object.fromEntries(Object.keys(view?.filters ?? {}).map((name) => [name, undefined]));
  // The figures are of all tickets, so they would not be those of the list that a tab then opens.
  const isNarrowed = hasFilters(listQuery({ ...search, ...leaving, ...NONE }));
  return (
    <div
      role="group"
      aria-label="Quick filters"
      className="flex flex-wrap gap-1.5 *:h-7 *:gap-1 *:rounded-full *:border *:text-xs *:aria-pressed:border-accent/40 @max-sm:gap-1 @max-sm:*:px-2"
    >
      {offered.map(({ label, sets, figure }) => {
        const on = !view && Object.keys(NONE).every((name) => search[name] === sets[name]);
        return (
          <FilterTab key={label} on={on} onClick={() => change(on ? NONE : { ...leaving, ...NONE, ...sets })}>
            {label}
            {stats && !isNarrowed && (
              <span className="text-xs font-normal tabular-nums"> {formatCount(stats[figure])}</span>
            )}
          </FilterTab>
        );
      })}
    </div>
  );
}
