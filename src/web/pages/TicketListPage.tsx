import { Outlet } from '@tanstack/react-router';
import { clsx } from 'clsx';
import { MessagesSquare } from 'lucide-react';
import { useEffect, useLayoutEffect, useRef, type ReactNode } from 'react';
import type { Sort } from '#contracts/support/queues/list.ts';
import { ListHeader } from '#web/features/app/inbox/ListHeader.tsx';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { useIsTable } from '#web/features/support/queues/layout.ts';
import { listQuery, useListState } from '#web/features/support/queues/list-state.ts';
import { NoTickets } from '#web/features/support/queues/NoTickets.tsx';
import {
  lastScroll,
  lastSearch,
  rememberScroll,
  rememberSearch,
  useOpenTicketId,
} from '#web/features/support/queues/place.ts';
import { QueueRows } from '#web/features/support/queues/QueueRows.tsx';
import { TicketTable } from '#web/features/support/queues/TicketTable.tsx';
import { QueueInSight, useQueue } from '#web/features/support/queues/use-queue.ts';
import { useRowKeys } from '#web/features/support/queues/use-row-keys.ts';
import { useTicketCode } from '#web/features/support/queues/use-ticket-code.ts';
import { useSelection } from '#web/features/support/tickets/selection.tsx';
import { prefetchApi } from '#web/lib/queries.ts';
import type { Prefetch } from '#web/lib/screens.ts';
import { Pagination } from '#web/ui/Pagination.tsx';
import { EmptyState, Loaded, Skeleton } from '#web/ui/States.tsx';

const BESIDE_THE_LIST = [
  'GET /brands/:brandId/tickets/stats',
  'GET /brands/:brandId/members',
  'GET /brands/:brandId/views',
  'GET /brands/:brandId/tags',
  'GET /brands/:brandId/queue-settings',
  'GET /trials/brand/:brandId/limitations',
  'GET /trials/brand/:brandId/status',
] as const;

export const prefetch: Prefetch = ({ params: { brandId }, search, path }) => {
  const query = listQuery(/tickets\/./.test(path) ? lastSearch(brandId) : search);
  prefetchApi('GET /brands/:brandId/tickets', { params: { brandId }, query: { ...query, with: 'previews' } });
  for (const key of BESIDE_THE_LIST) prefetchApi(key, { params: { brandId } });
};

/** The list, and from 1280 px the open ticket beside it. Below that, a ticket takes the list's place. */
export default function TicketListPage(): ReactNode {
  const brandId = useBrand().id;
  const openId = useOpenTicketId();
  const isOpen = openId !== undefined;
  const list = useListState();
  const { search, query, change } = list;
  const prefersTable = useIsTable(query);
  const isTable = prefersTable && !isOpen;
  const queue = useQueue(brandId, query, openId);
  const { answer, rows, page, pages, before } = queue;
  const tickets = rows.map(({ ticket }) => ticket);
  const selection = useSelection(
    tickets,
    JSON.stringify({ ...query, page: undefined, sort: undefined, openId }),
  );
  useRowKeys(selection, !isOpen);
  useTicketCode(tickets.length > 0);

  const turnTo = (to: number): void => change({ page: to > 1 ? String(to) : undefined });
  const isPastTheEnd =
    answer.isSuccess && !answer.isPlaceholderData && rows.length === 0 && page > Math.max(pages, 1);
  useEffect(() => {
    if (isPastTheEnd) change({ page: pages > 1 ? String(pages) : undefined }, { replace: true });
  }, [isPastTheEnd, pages, change]);

  // The rows that stand in for a table beside a ticket have a scroll position of their own.
  const standsIn = isOpen && prefersTable;
  const scroller = useRef<HTMLDivElement>(null);
  const address = JSON.stringify(search);
  useLayoutEffect(() => {
    if (!isOpen) rememberSearch(brandId, search);
  }, [brandId, search, isOpen]);
  useLayoutEffect(() => {
    scroller.current?.scrollTo({ top: standsIn ? 0 : lastScroll(brandId) });
  }, [brandId, address, standsIn, isOpen]);

  const sorting = { sort: query.sort, queue: query.queue, onSort: (sort?: Sort) => change({ sort }) };
  return (
    <div className="flex min-h-0 flex-1">
      <section
        aria-label="Queue"
        className={clsx(
          '@container flex min-h-0 min-w-0 flex-1 flex-col',
          isOpen && 'max-xl:hidden',
          !isTable && 'xl:w-[clamp(18rem,22vw,23rem)] xl:flex-none xl:border-e',
        )}
      >
        <ListHeader list={list} selection={selection} isTable={isTable} isBesideTicket={isOpen} />
        <div
          ref={scroller}
          aria-busy={answer.isPlaceholderData}
          onScroll={({ currentTarget: { scrollTop } }) => standsIn || rememberScroll(brandId, scrollTop)}
          className="relative flex min-h-0 flex-1 scroll-pt-10 flex-col overflow-y-auto"
        >
          <Loaded
            query={answer}
            failure={['Failed to load tickets.', 'Network error loading tickets.']}
            skeleton={<Skeleton rows={10} className="p-4" />}
          >
            {() => {
              if (rows.length === 0) return <NoTickets list={list} />;
              if (!isTable)
                return <QueueRows rows={rows} openId={openId} selection={selection} {...sorting} />;
              return (
                <div>
                  <TicketTable tickets={tickets} selection={selection} {...sorting} />
                </div>
              );
            }}
          </Loaded>
        </div>
        {rows.length > 0 && (isTable || pages > 1) && (
          <div className="border-t px-4 py-2 @max-sm:pe-1 @4xl:px-6">
            <Pagination
              page={page}
              pages={pages}
              onChange={turnTo}
              summary={`${before + 1}–${before + rows.length} of ${queue.total}`}
            />
          </div>
        )}
      </section>
      {!isTable && (
        <div className={clsx('flex min-h-0 min-w-0 flex-1 flex-col', !isOpen && 'max-xl:hidden')}>
          <QueueInSight value={queue}>
            {isOpen ? (
              <Outlet />
            ) : (
              rows.length > 0 && (
                <EmptyState icon={MessagesSquare} title="Choose a ticket">
                  J and K move through the list, and Enter opens a ticket here.
                </EmptyState>
              )
            )}
          </QueueInSight>
        </div>
      )}
    </div>
  );
}
