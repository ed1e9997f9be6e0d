import { ChartColumn, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { useMembers } from '#web/features/brands/brand/members.ts';
import { IconButton } from '#web/ui/Button.tsx';
import { formatDay, formatHour } from '../insights/format.ts';
import type { ListState } from './list-state.ts';

const DEEDS = { created: 'New', answered: 'Answered first', resolved: 'Resolved', rated: 'Rated' };

/** Says which figure of the insights the list stands behind. */
export default function CountedFilter({ list }: { list: ListState }): ReactNode {
  const { counted = '', from = '', to = '', by, stars, hour, about } = list.search;
  const member = useMembers(useBrand().id).find(({ user_id }) => String(user_id) === by);
  const words = [
    DEEDS[counted as keyof typeof DEEDS] +
      (stars ? ` ${stars} of 5` : '') +
      (by ? ` by ${member?.display_name ?? 'a former member'}` : ''),
    about === 'any' ? 'About a product' : about?.slice(about.indexOf(':') + 1),
    from === to ? formatDay(from) : `${formatDay(from)} to ${formatDay(to)}`,
    hour && formatHour(Number(hour)),
  ];
  return (
    <p className="flex items-center gap-2 self-start rounded-md bg-accent-soft ps-2.5 text-xs font-medium text-accent">
      <ChartColumn />
      {words.filter(Boolean).join(' · ')}
      <IconButton icon={X} label="Show all tickets" onClick={list.clearFilters} />
    </p>
  );
}
