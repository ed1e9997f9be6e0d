import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { FIGURE_LINK } from '#web/features/support/insights/FigureTable.tsx';

/** A name that leads to its merchant's page. Someone with no account has none. */
export function MerchantLink({ id, children }: { id: number | null; children: ReactNode }): ReactNode {
  if (id === null) return <bdi>{children}</bdi>;
  return (
    <Link to="/operator" search={{ tab: 'brands', merchant: String(id) }} className={FIGURE_LINK}>
      <bdi>{children}</bdi>
    </Link>
  );
}
