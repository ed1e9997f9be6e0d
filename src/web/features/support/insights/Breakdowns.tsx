import type { ReactNode } from 'react';
import type { Figures, Insights } from '#contracts/support/insights/routes.ts';
import type { Search } from '#web/lib/screens.ts';
import { Card } from '#web/ui/Card.tsx';
import { Meter } from '#web/ui/Meter.tsx';
import { Stars } from '#web/ui/Stars.tsx';
import { CountBehind } from './Behind.tsx';
import { FigureTable } from './FigureTable.tsx';
import { formatDuration, formatRating } from './format.ts';

const TIMES = ['First response', 'Resolved', 'Resolution'];
const timesOf = (row: Figures, whose: Search): ReactNode[] => [
  formatDuration(row.median_first_response_seconds),
  <CountBehind key="resolved" count={row.resolved} search={{ counted: 'resolved', ...whose }} />,
  formatDuration(row.median_resolution_seconds),
];

export function ByAgent({ agents }: { agents: Insights['by_agent'] }): ReactNode {
  return (
    <Card
      title="By agent"
      description="A response counts for whoever answered first, and a resolution for whoever answered last."
    >
      {agents.length === 0 ? (
        <p className="text-muted">Nobody answered a ticket in this period.</p>
      ) : (
        <FigureTable
          label="Figures by agent"
          headings={['Agent', 'Answered first', ...TIMES, 'Ratings', 'Average']}
          rows={agents.map((agent) => ({
            key: agent.user_id,
            name: <bdi>{agent.name}</bdi>,
            figures: [
              <CountBehind
                key="answered"
                count={agent.answered}
                search={{ counted: 'answered', by: String(agent.user_id) }}
              />,
              ...timesOf(agent, { by: String(agent.user_id) }),
              <CountBehind
                key="rated"
                count={agent.ratings}
                search={{ counted: 'rated', by: String(agent.user_id) }}
              />,
              formatRating(agent.average_rating),
            ],
          }))}
        />
      )}
    </Card>
  );
}

export function ByTag({ tags }: { tags: Insights['by_tag'] }): ReactNode {
  return (
    <Card title="By tag" className="lg:col-span-2">
      {tags.length === 0 ? (
        <p className="text-muted">Tag tickets to see what your customers ask about most.</p>
      ) : (
        <FigureTable
          label="Figures by tag"
          className="max-h-96"
          headings={['Tag', 'New', ...TIMES]}
          rows={tags.map((row) => ({
            key: row.tag,
            name: <bdi>{row.tag}</bdi>,
            figures: [
              <CountBehind key="created" count={row.created} search={{ counted: 'created', tag: row.tag }} />,
              ...timesOf(row, { tag: row.tag }),
            ],
          }))}
        />
      )}
    </Card>
  );
}

export function ByStars({ counts, total }: { counts: Insights['by_stars']; total: number }): ReactNode {
  return (
    <Card title="Ratings" className="self-start">
      <ul className="flex flex-col gap-3">
        {counts.map(({ stars, ratings }) => (
          <li key={stars} className="grid grid-cols-[auto_1fr_2.5rem] items-center gap-3">
            <Stars rating={stars} />
            <Meter label={`Share of ${stars}-star ratings`} fraction={ratings / (total || 1)} />
            <span className="text-right tabular-nums">
              <CountBehind count={ratings} search={{ counted: 'rated', stars: String(stars) }} />
            </span>
          </li>
        ))}
      </ul>
    </Card>
  );
}
