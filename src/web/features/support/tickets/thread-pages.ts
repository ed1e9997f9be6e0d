import { createStore, useStore } from '#web/lib/store.ts';

export const REPLIES_PER_PAGE = 50;

/** How many replies are shown of each thread that someone has read further back in. */
const shown = createStore<Record<number, number>>({});

/** The query that loads as much of a ticket's thread as is shown. */
export function threadPart(ticketId: number): { latest: number } {
  return { latest: shown.get()[ticketId] ?? REPLIES_PER_PAGE };
}

export function useThreadPart(ticketId: number): { latest: number } {
  useStore(shown);
  return threadPart(ticketId);
}

export function showReplies(ticketId: number, count: number): void {
  shown.set({ ...shown.get(), [ticketId]: count });
}
