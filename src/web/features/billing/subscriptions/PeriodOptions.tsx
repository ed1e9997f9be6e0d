import type { ReactNode } from 'react';
import { periodLabel, PERIODS } from '#contracts/billing/terms.ts';
export function PeriodOptions(): ReactNode {
  return PERIODS.map((period) => (
    <option key={period} value={period}>
      {periodLabel(period)}
    </option>
  ));
}
