import { clsx } from 'clsx';
import { ListFilter } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { STATUSES } from '#contracts/support/tickets/status.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { TopicOptions } from '#web/features/content/topics/TopicOptions.tsx';
import { Button } from '#web/ui/Button.tsx';
import { SearchInput, Select } from '#web/ui/Field.tsx';
import { useSeesAll } from '../assignment/api.ts';
import { useTags } from '../tags/api.ts';
import { AssigneeOptions, LanguageOptions, PriorityOptions, StatusOptions } from '../tickets/options.tsx';
import { hasFilters, type ListState } from './list-state.ts';
import { QUICK_STATUSES } from './QuickFilters.tsx';

const TYPING_PAUSE = 200;

function SearchBox({ list: { search, change } }: { list: ListState }): ReactNode {
  const inAddress = search.search ?? '';
  // What was typed stands in for the address until the address has caught up with it.
  const [typed, setTyped] = useState<string>();
  if (typed === inAddress) setTyped(undefined);
  useEffect(() => {
    if (typed === undefined) return undefined;
    const timer = setTimeout(() => change({ search: typed || undefined }, { replace: true }), TYPING_PAUSE);
    return () => clearTimeout(timer);
  }, [typed, change]);
  return (
    <SearchInput
      label="Search tickets"
      value={typed ?? inAddress}
      onChange={setTyped}
      className="min-w-36! flex-1 @4xl:max-w-sm"
    />
  );
}

/** `children` are the actions on the whole list. */
export function FilterBar({ list, children }: { list: ListState; children: ReactNode }): ReactNode {
  const brand = useBrand();
  const seesAll = useSeesAll(brand);
  const [unfolded, setUnfolded] = useState(false);
  const tags = [...new Set([...useTags(brand.id), list.query.tag ?? []].flat())].toSorted();
  const hasQuickFilter = QUICK_STATUSES.includes(list.query.status ?? '');
  const isFiltered = hasFilters({ ...list.query, queue: undefined });
  const filter = (
    name: 'status' | 'priority' | 'assigned_to' | 'tag' | 'topic_id' | 'language',
    label: string,
    options: ReactNode,
  ): ReactNode => (
    <Select
      aria-label={label}
      className="flex-1 basis-28 @4xl:w-36 @4xl:flex-none @4xl:basis-auto"
      value={name === 'status' && hasQuickFilter ? '' : (list.query[name] ?? '')}
      onChange={({ target }) => list.change({ [name]: target.value || undefined })}
    >
      {options}
    </Select>
  );
  return (
    <div role="search" className="flex flex-wrap items-center gap-2">
      <SearchBox list={list} />
      <Button
        icon={ListFilter}
        aria-expanded={unfolded}
        className="relative @max-sm:px-2.5 @4xl:hidden"
        title="Filters"
        onClick={() => setUnfolded(!unfolded)}
      >
        <span className="@max-sm:sr-only">Filters</span>
        {isFiltered && (
          <span
            role="img"
            aria-label="in use"
            className="absolute -top-1 -right-1 size-2.5 rounded-full bg-accent"
          />
        )}
      </Button>
      <div className={clsx('flex w-full flex-wrap gap-2 @4xl:contents', !unfolded && '@max-4xl:hidden')}>
        {filter(
          'status',
          'Filter by status',
          <>
            <option value="">Status</option>
            <option value="active">Active</option>
            <option value="all">Not in trash</option>
            <StatusOptions statuses={STATUSES.filter((status) => !QUICK_STATUSES.includes(status))} />
          </>,
        )}
        {seesAll && (
          <>
            {filter(
              'priority',
              'Filter by priority',
              <>
                <option value="">Any priority</option>
                <PriorityOptions />
              </>,
            )}
            {filter(
              'assigned_to',
              'Filter by agent',
              <>
                <option value="">Any agent</option>
                {list.query.assigned_to === 'me' && <option value="me">Me</option>}
                <option value="unassigned">Nobody</option>
                <AssigneeOptions brandId={brand.id} />
              </>,
            )}
          </>
        )}
        {tags.length > 0 &&
          filter(
            'tag',
            'Filter by tag',
            <>
              <option value="">Any tag</option>
              {tags.map((tag) => (
                <option key={tag}>{tag}</option>
              ))}
            </>,
          )}
        {filter(
          'topic_id',
          'Filter by topic',
          <>
            <option value="">Any topic</option>
            <TopicOptions brandId={brand.id} chosen={list.query.topic_id} />
          </>,
        )}
        {filter(
          'language',
          'Filter by language',
          <>
            <option value="">Any language</option>
            <LanguageOptions />
          </>,
        )}
        {isFiltered && (
          <Button variant="ghost" onClick={list.clearFilters}>
            Clear
          </Button>
        )}
        <div className="ms-auto flex items-center gap-1">{children}</div>
      </div>
    </div>
  );
}
