import { Link } from '@tanstack/react-router';
import { Inbox, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, buttonClass } from '#web/ui/Button.tsx';
import { EmptyState } from '#web/ui/States.tsx';
import { useBrand } from '../brands/api.ts';
import { hasFilters, type ListState } from './list-state.ts';

export function NoTickets({ list }: { list: ListState }): ReactNode {
  const brand = useBrand();
  if (hasFilters(list.query)) {
    return (
      <EmptyState
        icon={SearchX}
        title="No results found matching your filter"
        action={<Button onClick={list.clearFilters}>Clear filters</Button>}
      >
        Try adjusting your search criteria or clear the filters.
      </EmptyState>
    );
  }
  const setUp = brand.can.administer && (
    <Link
      to="/dashboard/brands/$brandId/setup-guide"
      params={{ brandId: brand.id }}
      className={buttonClass()}
    >
      Set up a kiosk
    </Link>
  );
  return (
    <EmptyState icon={Inbox} title="No tickets have been created yet." action={setUp}>
      {brand.can.manageTickets
        ? 'They appear here as soon as a customer sends one from your kiosk.'
        : 'They appear here as soon as they are assigned to you.'}
    </EmptyState>
  );
}
