import { clsx } from 'clsx';
import { ArrowDownRight, ArrowUpRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatCount, plural } from '#contracts/platform/text.ts';
import type { Insights } from '#contracts/support/insights/routes.ts';
import type { Search } from '#web/lib/screens.ts';
import { Stat } from '#web/ui/Card.tsx';
import { Behind } from './Behind.tsx';
import { formatDuration, formatRating, formatTotal } from './format.ts';

type Sums = Insights['totals'];

interface Tile {
  label: string;
  figure: keyof Sums;
  format: (value: number | null) => string;
  note: (totals: Sums) => string;
  /** Which way is good news, if either. */
  better?: 1 | -1;
  search: Search;
}

const TILES: Tile[] = [
  {
    label: 'New tickets',
    figure: 'created',
    format: formatTotal,
    note: ({ resolved }) => `${formatCount(resolved)} resolved`,
    search: { counted: 'created' },
  },
  {
    label: 'Backlog',
    figure: 'backlog',
    format: formatTotal,
    note: () => 'Unresolved now',
    better: -1,
    search: { status: 'active' },
  },
  {
    label: 'First response',
    figure: 'median_first_response_seconds',
    format: formatDuration,
    note: ({ answered }) => `Median of ${plural(answered, 'ticket')}`,
    better: -1,
    search: { counted: 'answered' },
  },
  {
    label: 'Resolution',
    figure: 'median_resolution_seconds',
    format: formatDuration,
    note: ({ resolved }) => `Median of ${plural(resolved, 'ticket')}`,
    better: -1,
    search: { counted: 'resolved' },
  },
  {
    label: 'Rating',
    figure: 'average_rating',
    format: formatRating,
    note: ({ ratings }) => `From ${plural(ratings, 'rating')}`,
    better: 1,
    search: { counted: 'rated' },
  },
];

function Change({
  tile: { figure, format, better },
  now,
  before,
}: {
  tile: Tile;
  now: number | null;
  before: number | null;
}): ReactNode {
  if (now === null || before === null) return 'Nothing to compare';
  if (format(now) === format(before)) return 'No change';
  const way = Math.sign(now - before);
  const share = Math.abs(now - before) / before;
  // A share says little of stars, or of a figure that was next to nothing.
  const isPlain = figure === 'average_rating' || share > 2;
  const Arrow = way > 0 ? ArrowUpRight : ArrowDownRight;
  return (
    <>
      <span
        className={clsx(
          'flex items-center gap-0.5 font-medium',
          better ? (way === better ? 'text-success' : 'text-danger') : 'text-ink',
        )}
      >
        <Arrow role="img" aria-label={way > 0 ? 'Up' : 'Down'} className="size-3.5!" />
        {isPlain
          ? format(Math.abs(Math.round(10 * now) - Math.round(10 * before)) / 10)
          : `${Math.max(1, Math.round(100 * share))}%`}
      </span>{' '}
      from {format(before)}
    </>
  );
}

export function Totals({ insights: { totals, previous } }: { insights: Insights }): ReactNode {
  return (
    <div className="grid grid-cols-2 gap-3 max-lg:*:last:col-span-2 lg:grid-cols-5">
      {TILES.map((tile) => (
        <Behind key={tile.label} search={tile.search} className="rounded-lg hover:*:border-line-strong">
          <Stat
            label={tile.label}
            value={tile.format(totals[tile.figure])}
            note={
              <>
                {tile.note(totals)}
                <span className="mt-2 flex flex-wrap items-center gap-x-1 border-t pt-2 tabular-nums">
                  <Change tile={tile} now={totals[tile.figure]} before={previous?.[tile.figure] ?? null} />
                </span>
              </>
            }
          />
        </Behind>
      ))}
    </div>
  );
}
