import { useMemo, type ReactNode } from 'react';
import type { Insights } from '#contracts/support/insights/routes.ts';
import { useBehind } from './Behind.tsx';
import { Chart } from './Chart.tsx';
import type { ChartData, Series } from './series.ts';

type Day = Insights['by_day'][number];

interface Trend {
  title: string;
  description: string;
  unit: ChartData['unit'];
  /** Which of a day's tickets a click on it leads to. */
  counted?: string;
  series: (Omit<Series, 'values'> & { figure: Exclude<keyof Day, 'date'> })[];
}

const TRENDS: Trend[] = [
  {
    title: 'Volume',
    counted: 'created',
    description: 'Tickets that came in, and that were resolved.',
    unit: 'tickets',
    series: [
      { label: 'New', figure: 'created', shape: 'bars', colour: 'info' },
      { label: 'Resolved', figure: 'resolved', shape: 'line', colour: 'accent' },
    ],
  },
  {
    title: 'Backlog',
    description: 'Still unresolved at the end of each day.',
    unit: 'tickets',
    series: [{ label: 'Unresolved', figure: 'backlog', shape: 'area', colour: 'info' }],
  },
  {
    title: 'First response',
    counted: 'answered',
    description: "How long each day's new tickets waited.",
    unit: 'seconds',
    series: [{ label: 'Median', figure: 'median_first_response_seconds', shape: 'bars', colour: 'accent' }],
  },
  {
    title: 'Resolution',
    counted: 'resolved',
    description: "How long each day's resolved tickets took.",
    unit: 'seconds',
    series: [{ label: 'Median', figure: 'median_resolution_seconds', shape: 'bars', colour: 'accent' }],
  },
];

export function Trends({ days }: { days: Day[] }): ReactNode {
  const behind = useBehind();
  const charts = useMemo(
    () =>
      TRENDS.map(({ unit, series, ...words }) => ({
        ...words,
        data: {
          unit,
          dates: days.map(({ date }) => date),
          series: series.map((one) => ({ ...one, values: days.map((day) => day[one.figure]) })),
        },
      })),
    [days],
  );
  return (
    <div className="grid gap-5 lg:grid-cols-2">
      {charts.map(({ counted, ...chart }) => (
        <Chart
          key={chart.title}
          {...chart}
          behind={counted ? (date) => behind({ counted, from: date, to: date }) : undefined}
        />
      ))}
    </div>
  );
}
