import { useLocation, useParams } from '@tanstack/react-router';
import { lazy, Suspense, useEffect, useRef, useState, type ReactNode } from 'react';
import type { PendingRating } from '#contracts/support/ratings/routes.ts';
import { api } from '#web/lib/api.ts';

const RatingDialog = lazy(() => import('./RatingDialog.tsx'));

const AFTER_LOAD_OR_RATING = 1000;
const AFTER_NAVIGATION = 500;

/** Asks about finished tickets, one by one. A ticket's own page has the form in it, and is left clear. */
export function RatingPrompt({ brandId }: { brandId: number }): ReactNode {
  const { pathname } = useLocation();
  const { ticketId } = useParams({ strict: false });
  const [pending, setPending] = useState<PendingRating>();
  const [rated, setRated] = useState(0);
  const checkedAt = useRef(pathname);

  useEffect(() => {
    const delay = checkedAt.current === pathname ? AFTER_LOAD_OR_RATING : AFTER_NAVIGATION;
    checkedAt.current = pathname;
    if (ticketId) return undefined;
    let wanted = true;
    const check = async (): Promise<void> => {
      const { pendingRatings } = await api('GET /brands/:brandId/customer-tickets/pending-ratings', {
        params: { brandId },
      });
      const isTyping = document.activeElement?.matches('input, textarea');
      if (wanted && !isTyping) setPending(pendingRatings[0]);
    };
    // A check that fails is made again on the next page.
    const timer = setTimeout(() => void check().catch(() => {}), delay);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [brandId, pathname, ticketId, rated]);

  const close = (wasRated: boolean): void => {
    setPending(undefined);
    if (wasRated) setRated(rated + 1);
  };
  return (
    <Suspense>{pending && <RatingDialog brandId={brandId} pending={pending} onClose={close} />}</Suspense>
  );
}
