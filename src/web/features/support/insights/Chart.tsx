import { Link, useNavigate, type LinkOptions } from '@tanstack/react-router';
import { clsx } from 'clsx';
import { ChartLine, Table2 } from 'lucide-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { IconButton } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Skeleton } from '#web/ui/States.tsx';
import { FIGURE_LINK, FigureTable } from './FigureTable.tsx';
import { formatDay } from './format.ts';
import { SWATCHES, UNITS, type ChartData } from './series.ts';

const Plot = lazy(() => import('./Plot.tsx'));

interface Props {
  title: string;
  data: ChartData;
  /** Where a click on a day leads. */
  behind?: (date: string) => LinkOptions;
}

function Drawing({ title, data, behind }: Props): ReactNode {
  const navigate = useNavigate();

  const [day = -1, setDay] = useState<number>();
  const date = data.dates[day];
  // The table has the same links, for the keyboard.
  const pick = (picked: number): void => {
    const chosen = data.dates[picked];
    if (behind && chosen) void navigate(behind(chosen));
  };
  return (
    <div className="flex h-56 flex-col gap-2">
      <div
        role="img"
        aria-label={`${title} by day. The same figures can be shown as a table.`}
        className={clsx('relative flex-1', behind && date && 'cursor-pointer')}
      >
        <Suspense fallback={<Skeleton rows={3} />}>
          <Plot data={data} onPoint={setDay} onPick={pick} />
        </Suspense>
      </div>
      <p className="flex gap-4 text-xs text-muted tabular-nums">
        {data.series.map(({ label, colour, values }) => (
          <span key={label} className="flex items-center gap-1.5">
            <span className={clsx('size-2 rounded-full', SWATCHES[colour])} />
            {label}
            {date && <b className="font-semibold text-ink">{UNITS[data.unit].format(values[day] ?? null)}</b>}
          </span>
        ))}
        {date && <span className="ms-auto">{formatDay(date)}</span>}
      </p>
    </div>
  );
}

/** Figures by day, drawn or as a table. */
export function Chart({ title, description, data, behind }: Props & { description: string }): ReactNode {
  const [asTable, setAsTable] = useState(false);
  const toggle = (
    <IconButton
      icon={asTable ? ChartLine : Table2}
      label={`Show as a ${asTable ? 'chart' : 'table'}`}
      onClick={() => setAsTable(!asTable)}
    />
  );
  return (
    <Card title={title} description={description} action={toggle}>
      {asTable ? (
        <FigureTable
          label={`${title} by day`}
          className="h-56"
          headings={['Day', ...data.series.map(({ label }) => label)]}
          rows={data.dates
            .map((date, day) => ({
              key: date,
              name: behind ? (
                <Link {...behind(date)} preload={false} className={FIGURE_LINK}>
                  {formatDay(date)}
                </Link>
              ) : (
                formatDay(date)
              ),
              figures: data.series.map(({ values }) => UNITS[data.unit].format(values[day] ?? null)),
            }))
            .reverse()}
        />
      ) : (
        <Drawing title={title} data={data} behind={behind} />
      )}
    </Card>
  );
}
