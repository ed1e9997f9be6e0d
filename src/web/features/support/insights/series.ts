import { lindens } from '#contracts/platform/lindens.ts';
import { formatDuration, formatTotal } from './format.ts';

export const SWATCHES = { accent: 'bg-accent', info: 'bg-info' };

export interface Series {
  label: string;
  /** One for each day. */
  values: (number | null)[];
  shape: 'bars' | 'line' | 'area';
  colour: keyof typeof SWATCHES;
}

const DECIMAL_STEPS = [1, 10, 100, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8].flatMap((power) => [
  power,
  2 * power,
  5 * power,
]);

/** How values are written, and the steps in which an axis may count them. */
export const UNITS = {
  tickets: { format: formatTotal, steps: DECIMAL_STEPS, axisWidth: 48 },
  lindens: {
    format: (amount: number | null): string => lindens(amount ?? 0),
    steps: DECIMAL_STEPS,
    axisWidth: 76,
  },
  seconds: {
    format: formatDuration,
    axisWidth: 76,
    steps: [
      1,
      5,
      15,
      30,
      ...[1, 2, 5, 10, 15, 30, 60, 120, 240, 360, 720].map((minutes) => minutes * 60),
      ...[1, 2, 5, 10, 30, 100, 500].map((days) => days * 86_400),
    ],
  },
};

export interface ChartData {
  dates: string[];
  series: Series[];
  unit: keyof typeof UNITS;
}
