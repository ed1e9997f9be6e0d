import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import uPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import { formatDay } from './format.ts';
import { UNITS, type ChartData, type Series } from './series.ts';

const DAY_STEPS = [1, 2, 3, 7, 14, 21, 30, 60, 90, 180];

/** A canvas cannot use the theme's variables, so they are read at each drawing. */
const token =
  (name: string, alpha = '') =>
  (): string =>
    getComputedStyle(document.documentElement).getPropertyValue(`--color-${name}`).trim() + alpha;

function drawingOf({ shape, colour }: Series): uPlot.Series {
  const stroke = token(colour);
  if (shape === 'line')
    return { stroke, width: 2, spanGaps: true, points: { show: true, size: 4, fill: stroke } };
  const points = { show: false };
  if (shape === 'area') return { stroke, fill: token(colour, '22'), width: 2, points };
  return {
    stroke,
    fill: token(colour, '99'),
    width: 0,
    paths: uPlot.paths.bars?.({ size: [0.7, 32] }),
    points,
  };
}

function optionsFor({ dates, series, unit }: ChartData): Omit<uPlot.Options, 'width' | 'height'> {
  const { format, steps, axisWidth } = UNITS[unit];
  const axis = { stroke: token('muted'), font: "12px 'Inter Variable', sans-serif", ticks: { show: false } };
  const dayLabel = (day: number): string => (dates[day] ? formatDay(dates[day]) : '');
  return {
    legend: { show: false },
    cursor: { y: false, drag: { x: false }, points: { show: false } },
    padding: [8, 20, 0, 0],
    scales: {
      x: { time: false, range: [-0.5, dates.length - 0.5] },
      y: { range: (_plot, min, max) => [Math.min(0, min) * 1.1, Math.max(1, max) * 1.1] },
    },
    axes: [
      {
        ...axis,
        size: 28,
        space: 64,
        incrs: DAY_STEPS,
        grid: { show: false },
        values: (_plot, days) => days.map(dayLabel),
      },
      {
        ...axis,
        size: axisWidth,
        space: 36,
        incrs: steps,
        grid: { stroke: token('line'), width: 1 },
        values: (_plot, values) => values.map((value) => (value === 0 ? '0' : format(value))),
      },
    ],
    series: [{}, ...series.map(drawingOf)],
  };
}

interface Props {
  data: ChartData;
  onPoint: (day: number | undefined) => void;
  onPick: (day: number) => void;
}

/** Fills its parent, which must be positioned. */
export default function Plot({ data, onPoint, onPick }: Props): ReactNode {
  const pick = useEffectEvent(onPick);
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const target = box.current;
    if (!target) return undefined;
    const size = (): { width: number; height: number } => ({
      width: target.clientWidth,
      height: target.clientHeight,
    });
    const hooks = { setCursor: [({ cursor }: uPlot) => onPoint(cursor.idx ?? undefined)] };
    const columns: uPlot.AlignedData = [
      data.dates.map((_, day) => day),
      ...data.series.map(({ values }) => values),
    ];
    const plot = new uPlot({ ...optionsFor(data), ...size(), hooks }, columns, target);
    plot.over.addEventListener('click', ({ offsetX }) => pick(plot.posToIdx(offsetX)));
    const resizing = new ResizeObserver(() => plot.setSize(size()));
    const theming = new MutationObserver(() => plot.redraw());
    resizing.observe(target);
    theming.observe(document.documentElement, { attributeFilter: ['data-theme'] });
    return () => {
      resizing.disconnect();
      theming.disconnect();
      plot.destroy();
    };
  }, [data, onPoint]);
  return <div ref={box} className="absolute inset-0 overflow-hidden" />;
}
