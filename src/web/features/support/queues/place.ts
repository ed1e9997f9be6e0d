import { useMatch, useSearch } from '@tanstack/react-router';
import { useMemo } from 'react';
import type { Search } from '#web/lib/screens.ts';
import { claimsOf, staffToken } from '#web/lib/session.ts';
import { parseStored, storedText, useStore, type Store } from '#web/lib/store.ts';

/** What this tab keeps of a brand's list. The next member to sign in at it does not get the last one's. */
const kept = (what: string, brandId: number): Store<string | null> =>
  storedText(`${what}:${claimsOf(staffToken.get())?.sub}:${brandId}`, 'sessionStorage');

/** The list that this tab last showed. It stays beside a ticket, whose own address does not name it. */
export const lastSearch = (brandId: number): Search =>
  parseStored<Search>(kept('listSearch', brandId).get()) ?? {};

export function rememberSearch(brandId: number, search: Search): void {
  const store = kept('listSearch', brandId);
  if (store.get() === JSON.stringify(search)) return;
  rememberScroll(brandId, 0);
  store.set(JSON.stringify(search));
}

export const lastScroll = (brandId: number): number => Number(kept('listScroll', brandId).get());

export function rememberScroll(brandId: number, top: number): void {
  kept('listScroll', brandId).set(String(top));
}

/** The tickets as this tab last listed them. Answering one reorders the list, and "next" should not follow that. */
export const lastOrder = (brandId: number): number[] =>
  parseStored<number[]>(kept('ticketOrder', brandId).get()) ?? [];

export function rememberOrder(brandId: number, ids: number[]): void {
  kept('ticketOrder', brandId).set(JSON.stringify(ids));
}

/** Next and Previous have led to another page, so the list turns to it. */
export function rememberPage(brandId: number, page: number): void {
  rememberSearch(brandId, { ...lastSearch(brandId), page: page > 1 ? String(page) : undefined });
}

const TICKET = { from: '/staff/dashboard/brands/$brandId/tickets/$ticketId', shouldThrow: false } as const;

export const useOpenTicketId = (): number | undefined =>
  useMatch({ ...TICKET, select: ({ params }) => params.ticketId });

/** Whoever needs no more than this is not drawn again for each ticket. */
export const useIsTicketOpen = (): boolean => useMatch({ ...TICKET, select: () => true }) ?? false;

/** The list in sight: the address's, or beside a ticket the last one. */
export function useListSearch(brandId: number): Search {
  const inAddress: Search = useSearch({ strict: false });
  const text = useStore(kept('listSearch', brandId));
  const last = useMemo(() => parseStored<Search>(text) ?? {}, [text]);
  return useIsTicketOpen() ? last : inAddress;
}
