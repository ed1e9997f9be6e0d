import { Link, useLocation } from '@tanstack/react-router';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTitle } from '#web/lib/title.ts';
import { buttonClass } from '#web/ui/Button.tsx';
import { EmptyState } from '#web/ui/States.tsx';

export default function NotFoundPage(): ReactNode {
  useTitle('Page Not Found');
  const brandId = Number(/^\/brands\/(\d+)\//.exec(useLocation().pathname)?.[1]);
  const look = buttonClass({ variant: 'primary' });
  const way = brandId ? (
    <Link to="/brands/$brandId" params={{ brandId }} className={look}>
      Back to Support
    </Link>
  ) : (
    <Link to="/" className={look}>
      Go to the home page
    </Link>
  );
  return (
    <EmptyState whole icon={SearchX} title="Page Not Found" action={way}>
      There is no page at this address. If you need help from a store, touch its kiosk in-world.
    </EmptyState>
  );
}
