import { Link } from '@tanstack/react-router';
import { CircleCheck, Inbox, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Queue } from '#contracts/support/queues/rules.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { useApi } from '#web/lib/queries.ts';
import { Button, buttonClass } from '#web/ui/Button.tsx';
import { EmptyState } from '#web/ui/States.tsx';
import { useSeesAll } from '../assignment/api.ts';
import { hasFilters, type ListState } from './list-state.ts';

const EMPTY_QUEUES: Record<Queue, [title: string, text: string]> = {
  needs_reply: ['Nobody is waiting', 'A ticket appears here when its customer has written last.'],
  mine: ['Nothing is left for you', 'Active tickets that are assigned to you appear here.'],
  unassigned: ['Every ticket has someone', 'Active tickets that nobody has taken appear here.'],
  snoozed: ['Nothing is snoozed', 'Snooze a ticket to put it aside until a time that you choose.'],
};

export function NoTickets({ list }: { list: ListState }): ReactNode {
  const brand = useBrand();
  const seesAll = useSeesAll(brand);
  const { queue, ...filters } = list.query;
  const stats = useApi('GET /brands/:brandId/tickets/stats', { params: { brandId: brand.id } }).data?.stats;
  const isPutAway = stats && stats.archived + stats.trash > 0;
  if (hasFilters(filters)) {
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
  if (queue) {
    const [title, text] = EMPTY_QUEUES[queue];
    return (
      <EmptyState
        icon={CircleCheck}
        title={queue === 'needs_reply' && !seesAll ? 'Nobody is waiting for you' : title}
      >
        {text}
      </EmptyState>
    );
  }
  if (isPutAway) return <EmptyState icon={Inbox} title="Every ticket is archived or in the trash." />;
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
    <EmptyState
      icon={Inbox}
      title={seesAll ? 'No tickets have been created yet.' : 'You have no tickets.'}
      action={setUp}
    >
      {seesAll
        ? 'They appear here as soon as a customer sends one from your kiosk.'
        : 'They appear here as soon as they are assigned to you.'}
    </EmptyState>
  );
}
