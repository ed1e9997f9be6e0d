import { useNavigate, useSearch } from '@tanstack/react-router';
import { useCallback } from 'react';
import type { Wire } from '#contracts/index.ts';
import { SORTS, type Sort } from '#contracts/support/queues/list.ts';
import { QUEUES, type Queue } from '#contracts/support/queues/rules.ts';
import { PRIORITIES, STATUSES } from '#contracts/support/tickets/status.ts';
import type { View } from '#contracts/support/views/routes.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import type { Search } from '#web/lib/screens.ts';
import { claimsOf, staffToken } from '#web/lib/session.ts';
import { parseStored, storedText, type Store } from '#web/lib/store.ts';
import { useViews } from './use-views.ts';

export type ListQuery = Wire<'GET /brands/:brandId/tickets', 'query'> & {
  page: number;
  sort?: Sort;
  queue?: Queue;
};

const oneOf = <T extends string>(choices: readonly T[], value?: string): T | undefined =>
  choices.find((choice) => choice === value);

export const numberIn = (text = '', max = 1e6): number | undefined =>
  /^[1-9]\d*$/.test(text) && Number(text) <= max ? Number(text) : undefined;

/** The list that an address asks for. What makes no sense in it is left out. */
export function listQuery(search: Search): ListQuery {
  return {
    page: numberIn(search.page) ?? 1,
    search: search.search?.trim() || undefined,
    status: oneOf([...STATUSES, 'active', 'all'], search.status),
    priority: oneOf(PRIORITIES, search.priority),
    assigned_to: oneOf(['me', 'unassigned'], search.assigned_to) ?? numberIn(search.assigned_to, 1e9),
    unread: search.unread === 'true' || undefined,
    urgent: search.urgent === 'true' || undefined,
    queue: oneOf(QUEUES, search.queue),
    tag: search.tag?.trim() || undefined,
    sort: oneOf(SORTS, search.sort),
  };
}

export function hasFilters({ page: _page, sort: _sort, ...filters }: ListQuery): boolean {
  return Object.values(filters).some((value) => value !== undefined);
}

export interface ListState {
  search: Search;
  query: ListQuery;
  /** The saved view that is open. Changing anything but the page leaves it. */
  view?: View;
  /** Changes part of the address, and returns to the first page unless the change names another. */
  change: (changes: Search, options?: { replace: boolean }) => void;
  clearFilters: () => void;
}

export function useListState(): ListState {
  const search: Search = useSearch({ from: '/staff/dashboard/brands/$brandId/tickets' });
  const navigate = useNavigate();
  const change = useCallback<ListState['change']>(
    (changes, options) =>
      void navigate({
        to: '.',
        search: (now: Search) => ({
          ...now,
          page: undefined,
          view: 'page' in changes ? now.view : undefined,
          ...changes,
        }),
        ...options,
      }),
    [navigate],
  );
  const clearFilters = (): void =>
    void navigate({ to: '.', search: { sort: search.sort, queue: search.queue } });
  const view = useViews(useBrand().id).find(({ id }) => String(id) === search.view);
  return { search, query: listQuery(search), view, change, clearFilters };
}

interface Place {
  search: Search;
  scrollTop: number;
}

/** The next member to sign in at this tab does not get the last one's search. */
const keyIn = (brandId: number): string => `${claimsOf(staffToken.get())?.sub}:${brandId}`;

const placeIn = (brandId: number): Store<string | null> =>
  storedText(`ticketList:${keyIn(brandId)}`, 'sessionStorage');

/** Where this tab left a brand's list, for the way back from a ticket. */
export function lastPlace(brandId: number): Place {
  return parseStored<Place>(placeIn(brandId).get()) ?? { search: {}, scrollTop: 0 };
}

export function rememberPlace(brandId: number, place: Place): void {
  placeIn(brandId).set(JSON.stringify(place));
}

const orderIn = (brandId: number): Store<string | null> =>
  storedText(`ticketOrder:${keyIn(brandId)}`, 'sessionStorage');

/** The tickets as this tab last listed them. Answering one reorders the list, and "next" should not follow that. */
export function lastOrder(brandId: number): number[] {
  return parseStored<number[]>(orderIn(brandId).get()) ?? [];
}

export function rememberOrder(brandId: number, ids: number[]): void {
  orderIn(brandId).set(JSON.stringify(ids));
}

/** Next and Previous have led to another page, so the way back leads there too. */
export function rememberPage(brandId: number, page: number): void {
  const { search } = lastPlace(brandId);
  if (page !== listQuery(search).page)
    rememberPlace(brandId, {
      search: { ...search, page: page > 1 ? String(page) : undefined },
      scrollTop: 0,
    });
}
