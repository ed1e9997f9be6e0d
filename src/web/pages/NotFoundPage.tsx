import { Link } from '@tanstack/react-router';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTitle } from '#web/lib/title.ts';
import { buttonClass } from '#web/ui/Button.tsx';
import { EmptyState } from '#web/ui/States.tsx';

export default function NotFoundPage(): ReactNode {
  useTitle('Page Not Found');
  const way = (
    <Link to="/" className={buttonClass({ variant: 'primary' })}>
      Go to the home page
    </Link>
  );
  return (
    <EmptyState whole icon={SearchX} title="Page Not Found" action={way}>
      There is no page at this address. If you need help from a store, touch its kiosk in-world.
    </EmptyState>
  );
}
