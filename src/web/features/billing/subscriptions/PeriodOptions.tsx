import type { ReactNode } from 'react';
import { discountOn, periodLabel, PERIODS } from '#contracts/billing/terms.ts';
import { useSalesTerms } from './sales-terms.ts';

export function PeriodOptions(): ReactNode {
  const terms = useSalesTerms();
  return PERIODS.map((period) => {
    const off = terms ? discountOn(terms, period) : 0;
    return (
      <option key={period} value={period}>
        {periodLabel(period) + (off > 0 ? ` (${off}% off)` : '')}
      </option>
    );
  });
}
