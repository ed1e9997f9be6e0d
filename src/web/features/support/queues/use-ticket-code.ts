import { useRouter } from '@tanstack/react-router';
import { useEffect } from 'react';
import { SECOND } from '#contracts/platform/time.ts';

const SIGNS_OF_USE = ['pointermove', 'pointerdown', 'keydown'];
/** Long enough for the list's own requests to be over. */
const IDLE_AFTER = 2 * SECOND;

/** Fetches the code of a ticket's pane ahead of the first click: once the page is idle, or someone stirs. */
export function useTicketCode(isListShown: boolean): void {
  const router = useRouter();
  useEffect(() => {
    if (!isListShown) return undefined;
    const done = new AbortController();
    const load = (): void => {
      if (!done.signal.aborted)
        void router.loadRouteChunk(router.routesById['/staff/dashboard/brands/$brandId/tickets/$ticketId']);
      done.abort();
    };
    for (const sign of SIGNS_OF_USE) window.addEventListener(sign, load, { signal: done.signal });
    setTimeout(load, IDLE_AFTER);
    return () => done.abort();
  }, [isListShown, router]);
}
