import { keepPreviousData } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import { lazy, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { MINUTE } from '#contracts/platform/time.ts';
import { TICKETS_PER_PAGE } from '#contracts/support/queues/list.ts';
import { QUEUE_LABELS } from '#contracts/support/queues/rules.ts';
import { useLimitations } from '#web/features/billing/trials/api.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { ExportButton } from '#web/features/integrations/exports/ExportButton.tsx';
import { useCommands } from '#web/features/platform/shortcuts/commands.ts';
import { Opening } from '#web/features/platform/shortcuts/Opening.tsx';
import { BulkBar } from '#web/features/support/bulk/BulkBar.tsx';
import { BulkOutcome } from '#web/features/support/bulk/BulkOutcome.tsx';
import { useBulk } from '#web/features/support/bulk/use-bulk.ts';
import { FilterBar } from '#web/features/support/queues/FilterBar.tsx';
import {
  lastPlace,
  listQuery,
  rememberOrder,
  rememberPlace,
  useListState,
} from '#web/features/support/queues/list-state.ts';
import { NoTickets } from '#web/features/support/queues/NoTickets.tsx';
import { QueueLinks } from '#web/features/support/queues/QueueLinks.tsx';
import { QuickFilters } from '#web/features/support/queues/QuickFilters.tsx';
import { TicketTable } from '#web/features/support/queues/TicketTable.tsx';
import { usePageInRange } from '#web/features/support/queues/use-page-in-range.ts';
import { useRowKeys } from '#web/features/support/queues/use-row-keys.ts';
import { useSelection } from '#web/features/support/tickets/selection.tsx';
import { ViewButton } from '#web/features/support/views/ViewButton.tsx';
import { prefetchApi, useApi } from '#web/lib/queries.ts';
import type { Prefetch } from '#web/lib/screens.ts';
import { useTitle } from '#web/lib/title.ts';
import { Button } from '#web/ui/Button.tsx';
import { Pagination } from '#web/ui/Pagination.tsx';
import { Loaded, Skeleton } from '#web/ui/States.tsx';

const CreateTicketDialog = lazy(() => import('#web/features/support/tickets/CreateTicketDialog.tsx'));

const BESIDE_THE_LIST = [
  'GET /brands/:brandId/tickets/stats',
  'GET /brands/:brandId/members',
  'GET /brands/:brandId/views',
  'GET /brands/:brandId/tags',
  'GET /brands/:brandId/queue-settings',
  'GET /trials/brand/:brandId/limitations',
  'GET /trials/brand/:brandId/status',
] as const;

export const prefetch: Prefetch = ({ params: { brandId }, search }) => {
  prefetchApi('GET /brands/:brandId/tickets', { params: { brandId }, query: listQuery(search) });
  for (const key of BESIDE_THE_LIST) prefetchApi(key, { params: { brandId } });
};

export default function TicketListPage(): ReactNode {
  const brand = useBrand();
  const brandId = brand.id;
  const list = useListState();
  const { search, query, change } = list;
  const title = list.view?.name ?? (query.queue ? QUEUE_LABELS[query.queue] : 'Tickets');
  useTitle(title);
  const answer = useApi(
    'GET /brands/:brandId/tickets',
    { params: { brandId }, query },
    // A wait becomes overdue without any change that the live channel could tell of.
    { placeholderData: keepPreviousData, refetchInterval: query.queue === 'needs_reply' && MINUTE },
  );
  const { tickets = [], total = 0, total_capped, page = query.page } = answer.data ?? {};
  const selection = useSelection(tickets, JSON.stringify({ ...query, page: undefined, sort: undefined }));
  const bulk = useBulk(brandId, selection);
  const mayCreate = useLimitations().data?.canCreateTickets ?? true;
  const [creating, setCreating] = useState(false);
  useCommands({ create: mayCreate && (() => setCreating(true)) });
  useRowKeys(selection);
  useLayoutEffect(
    () => rememberOrder(brandId, answer.data?.tickets.map(({ id }) => id) ?? []),
    [brandId, answer.data],
  );

  const pages = Math.ceil(total / TICKETS_PER_PAGE) + (total_capped ? 1 : 0);
  usePageInRange(answer, page, pages);

  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const last = lastPlace(brandId);
    const scrollTop = JSON.stringify(last.search) === JSON.stringify(search) ? last.scrollTop : 0;
    scroller.current?.scrollTo({ top: scrollTop });
    rememberPlace(brandId, { search, scrollTop });
  }, [brandId, search]);

  const first = (page - 1) * TICKETS_PER_PAGE;
  return (
    <div className="@container flex min-h-0 flex-1 flex-col">
      <div className="flex flex-col gap-3 border-b px-4 pt-4 pb-3 @4xl:px-6">
        <div className="grid grid-cols-[auto_minmax(0,1fr)_auto] items-center gap-x-5 gap-y-3">
          <h1 className="max-w-[40cqw] truncate text-xl font-semibold tracking-tight">
            <bdi>{title}</bdi>
          </h1>
          <div className="flex gap-1 overflow-x-auto @max-5xl:col-span-3 @max-5xl:row-start-2">
            <QueueLinks brand={brand} className="shrink-0 border-e pe-1 lg:hidden" />
            <QuickFilters list={list} />
          </div>
          <Button
            variant="primary"
            icon={Plus}
            disabled={!mayCreate}
            className="col-start-3"
            onClick={() => setCreating(true)}
          >
            Create Ticket
          </Button>
        </div>
        {selection.rows.length > 0 ? (
          <BulkBar selection={selection} bulk={bulk} />
        ) : (
          <FilterBar list={list}>
            <ViewButton list={list} />
            <ExportButton />
          </FilterBar>
        )}
        <BulkOutcome bulk={bulk} />
      </div>
      <div
        ref={scroller}
        aria-busy={answer.isPlaceholderData}
        onScroll={({ currentTarget: { scrollTop } }) => rememberPlace(brandId, { search, scrollTop })}
        className="relative flex min-h-0 flex-1 scroll-pt-10 flex-col overflow-y-auto"
      >
        <Loaded
          query={answer}
          failure={['Failed to load tickets.', 'Network error loading tickets.']}
          skeleton={<Skeleton rows={10} className="p-4" />}
        >
          {() =>
            tickets.length === 0 ? (
              <NoTickets list={list} />
            ) : (
              <div>
                <TicketTable
                  tickets={tickets}
                  selection={selection}
                  sort={query.sort}
                  queue={query.queue}
                  onSort={(sort) => change({ sort })}
                />
              </div>
            )
          }
        </Loaded>
      </div>
      {tickets.length > 0 && (
        <div className="border-t px-4 py-2 @4xl:px-6">
          <Pagination
            page={page}
            pages={pages}
            onChange={(to) => change({ page: to > 1 ? String(to) : undefined })}
            summary={`${first + 1}–${first + tickets.length} of ${total.toLocaleString('en-US')}${total_capped ? '+' : ''}`}
          />
        </div>
      )}
      <Opening>{creating && <CreateTicketDialog onClose={() => setCreating(false)} />}</Opening>
    </div>
  );
}
