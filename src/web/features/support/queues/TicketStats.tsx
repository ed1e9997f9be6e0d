import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { formatCount } from '#contracts/platform/text.ts';
import { useApi } from '#web/lib/queries.ts';
import { Stat } from '#web/ui/Card.tsx';
import { ErrorState } from '#web/ui/States.tsx';

const TILES = [
  { figure: 'total', label: 'Total Tickets', note: 'Archived ones included', search: { status: 'all' } },
  { figure: 'mine', label: 'My Tickets', note: 'Assigned to you', search: { assigned_to: 'me' } },
  { figure: 'open', label: 'Open Tickets', note: 'Not yet resolved', search: { status: 'active' } },
] as const;

/** Three tiles for the dashboard's grid. Each leads to the list. */
export function TicketStats({ brandId }: { brandId: number }): ReactNode {
  const { data, error, refetch } = useApi('GET /brands/:brandId/tickets/stats', { params: { brandId } });
  if (error && !data) {
    return (
      <div className="col-span-full flex">
        <ErrorState message="Failed to load tickets." onRetry={refetch} />
      </div>
    );
  }
  const loading = <span className="block h-8 w-12 animate-pulse rounded-md bg-hover" />;
  return TILES.map(({ figure, label, note, search }) => (
    <Link
      key={figure}
      to="/dashboard/brands/$brandId/tickets"
      params={{ brandId }}
      search={search}
      className="rounded-lg hover:*:border-line-strong"
    >
      <Stat label={label} note={note} value={data ? formatCount(data.stats[figure]) : loading} />
    </Link>
  ));
}
