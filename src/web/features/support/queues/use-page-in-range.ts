import type { UseQueryResult } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { useEffect } from 'react';
import type { Search } from '#web/lib/screens.ts';

/** Goes back to the last page when the one in the address has emptied. */
export function usePageInRange(answer: UseQueryResult, page: number, pages: number): void {
  const navigate = useNavigate();
  const isPastTheEnd = answer.isSuccess && !answer.isPlaceholderData && page > Math.max(pages, 1);
  useEffect(() => {
    const last = pages > 1 ? String(pages) : undefined;
    if (isPastTheEnd)
      void navigate({ to: '.', search: (now: Search) => ({ ...now, page: last }), replace: true });
  }, [isPastTheEnd, pages, navigate]);
}
