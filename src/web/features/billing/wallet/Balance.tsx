import type { ReactNode } from 'react';
import { lindens } from '#contracts/platform/lindens.ts';

export function Balance({ label, amount }: { label: string; amount: number }): ReactNode {
  return (
    <div className="min-w-0">
      <p className="text-xs leading-5 text-muted">{label}</p>
      <output aria-label={label} className="text-xl font-semibold wrap-anywhere tabular-nums">
        {lindens(amount)}
      </output>
    </div>
  );
}
