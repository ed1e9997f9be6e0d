import { useNavigate } from '@tanstack/react-router';
import { useCallback } from 'react';
import type { Wire } from '#contracts/index.ts';
import { LANGUAGES } from '#contracts/platform/languages.ts';
import { COUNTED_AS } from '#contracts/support/insights/periods.ts';
import { SORTS, type Sort } from '#contracts/support/queues/list.ts';
import { QUEUES, type Queue } from '#contracts/support/queues/rules.ts';
import { PRIORITIES, STATUSES } from '#contracts/support/tickets/status.ts';
import type { View } from '#contracts/support/views/routes.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import type { Search } from '#web/lib/screens.ts';
import { lastSearch, rememberSearch, useIsTicketOpen, useListSearch } from './place.ts';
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

/** Which figure of the insights the list stands behind. The server says what is wrong with the rest of it. */
function countedIn({ counted: asked, from, to, tz, by, stars, hour, about }: Search): Partial<ListQuery> {
  const counted = oneOf(COUNTED_AS, asked);
  return counted ? { counted, from, to, tz, by, stars, hour, about } : {};
}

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
    topic_id: numberIn(search.topic_id, 1e9),
    language: oneOf(LANGUAGES, search.language),
    sort: oneOf(SORTS, search.sort),
    ...countedIn(search),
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
  /** Changes part of the list's address, and returns to the first page unless the change names another. */
  change: (changes: Search, options?: { replace: boolean }) => void;
  clearFilters: () => void;
}

export function useListState(): ListState {
  const brandId = useBrand().id;
  const search = useListSearch(brandId);
  const isBesideTicket = useIsTicketOpen();
  const navigate = useNavigate();
  const show = useCallback(
    (next: (now: Search) => Search, options?: { replace: boolean }): void =>
      isBesideTicket
        ? rememberSearch(brandId, next(lastSearch(brandId)))
        : void navigate({ to: '.', search: next, ...options }),
    [brandId, isBesideTicket, navigate],
  );
  const change = useCallback<ListState['change']>(
    (changes, options) =>
      show(
        (now) => ({ ...now, page: undefined, view: 'page' in changes ? now.view : undefined, ...changes }),
        options,
      ),
    [show],
  );
  const clearFilters = (): void => show(({ sort, queue }) => ({ sort, queue }));
  const view = useViews(brandId).find(({ id }) => String(id) === search.view);
  return { search, query: listQuery(search), view, change, clearFilters };
}
