import { Link } from '@tanstack/react-router';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTitle } from '#web/lib/title.ts';
import { buttonClass } from '#web/ui/Button.tsx';
import { EmptyState } from '#web/ui/States.tsx';

export function TicketNotFound({ brandId, wasOpen }: { brandId?: number; wasOpen?: boolean }): ReactNode {
  useTitle('Ticket Not Found');
  const back = (
    <Link
      to={brandId ? '/dashboard/brands/$brandId/tickets' : '/dashboard'}
      params={{ brandId }}
      activeOptions={{ exact: true }}
      className={buttonClass()}
    >
      Back
    </Link>
  );
  return (
    <EmptyState whole icon={SearchX} title="Ticket Not Found" action={back}>
      Ticket not found or access denied
      {wasOpen && <span className="mt-2 block">It has been taken by someone else, or put away.</span>}
    </EmptyState>
  );
}
