import { Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { plural } from '#contracts/platform/text.ts';
import type { Output } from '#web/lib/api.ts';
import { Card } from '#web/ui/Card.tsx';
import { Meter } from '#web/ui/Meter.tsx';
import { STARS, Stars } from '#web/ui/Stars.tsx';

const STATUSES = [
  ['pending', 'Pending'],
  ['in_progress', 'In Progress'],
  ['resolved', 'Resolved'],
  ['closed', 'Closed'],
] as const;

export function AgentFigures({
  ratingStats,
  ticketStats,
}: Output<'GET /brands/:brandId/agents/:agentId/ratings'>): ReactNode {
  const { average_rating: average, total_ratings: total } = ratingStats;
  return (
    <div className="grid gap-4 md:grid-cols-3">
      <Card title="Rating Overview">
        <div className="my-auto flex flex-col gap-2">
          <p className="text-4xl font-semibold tracking-tight tabular-nums">{average?.toFixed(1) ?? '–'}</p>
          {average !== null && <Stars rating={Number(average.toFixed(1))} />}
          <p className="text-muted">{total === 0 ? 'No ratings yet' : `From ${plural(total, 'rating')}`}</p>
        </div>
      </Card>
      <Card title="Ticket Statistics">
        <dl className="grid grid-cols-2 gap-4">
          {STATUSES.map(([status, label]) => (
            <div key={status}>
              <dt className="text-xs text-muted">{label}</dt>
              <dd className="text-xl font-semibold tabular-nums">{ticketStats[status]}</dd>
            </div>
          ))}
        </dl>
      </Card>
      <Card title="Rating Distribution">
        <ul className="flex flex-col gap-2 text-xs tabular-nums">
          {[...STARS].reverse().map((stars) => {
            const count = ratingStats[`rating_${stars}_count`];
            return (
              <li key={stars} className="flex items-center gap-2">
                <span className="flex items-center gap-1 text-muted">
                  {stars}
                  <Star className="size-3" />
                </span>
                <Meter label={plural(stars, 'star')} fraction={total && count / total} />
                <span className="min-w-6 text-end">{count}</span>
              </li>
            );
          })}
        </ul>
      </Card>
    </div>
  );
}
