import { Link } from '@tanstack/react-router';
import { createContext, use, type ComponentProps, type ReactNode } from 'react';
import { formatCount } from '#contracts/platform/text.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import type { Search } from '#web/lib/screens.ts';
import { listAddress } from '../tickets/addresses.ts';
import { FIGURE_LINK } from './FigureTable.tsx';

/** The days that the figures cover: `from`, `to` and `tz`. */
export const CoveredDays = createContext<Search>({});

/** Returns the address of the tickets behind a figure. */
export function useBehind(): (search: Search) => ReturnType<typeof listAddress> {
  const brandId = useBrand().id;
  const days = use(CoveredDays);
  return (search) => listAddress(brandId, search.counted ? { status: 'all', ...days, ...search } : search);
}

/** A figure that leads to its tickets. */
export function Behind({
  search,
  className = FIGURE_LINK,
  ...link
}: { search: Search } & Pick<
  ComponentProps<'a'>,
  'className' | 'title' | 'aria-label' | 'children'
>): ReactNode {
  // Finding them is work for the server, which a passing pointer should not cause.
  return <Link {...useBehind()(search)} preload={false} className={className} {...link} />;
}

export function CountBehind({ count, search }: { count: number; search: Search }): ReactNode {
  const hasDays = use(CoveredDays).from !== undefined;
  return count > 0 && hasDays ? <Behind search={search}>{formatCount(count)}</Behind> : formatCount(count);
}
