import type { ReactNode } from 'react';
import { Controller, type UseFormReturn } from 'react-hook-form';
import { QUEUE_LABELS, QUEUES } from '#contracts/support/queues/rules.ts';
import { LISTED_STATUSES, STATUSES } from '#contracts/support/tickets/status.ts';
import type { ViewRecord } from '#contracts/support/views/routes.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { TopicOptions } from '#web/features/content/topics/TopicOptions.tsx';
import { Checkbox, Field, Input, Select } from '#web/ui/Field.tsx';
import { listQuery, type ListQuery } from '../queues/list-state.ts';
import { SortOptions } from '../queues/TicketTable.tsx';
import { AssigneeOptions, LanguageOptions, PriorityOptions, StatusOptions } from '../tickets/options.tsx';

const FILTERS = [
  'search',
  'queue',
  'status',
  'priority',
  'assigned_to',
  'tag',
  'topic_id',
  'language',
  'sort',
  'unread',
  'urgent',
] as const;
type Filter = (typeof FILTERS)[number];

export interface ViewValues {
  name: string;
  shared: boolean;
  /** As the list's address spells them. One that is not set is empty. */
  filters: Record<Filter, string>;
}

export function viewValues({
  name,
  shared,
  filters,
}: Pick<ViewRecord, 'name' | 'shared' | 'filters'>): ViewValues {
  const asText = FILTERS.map((filter) => [filter, String(filters[filter] || '')]);
  return { name, shared, filters: Object.fromEntries(asText) as ViewValues['filters'] };
}

export function filtersOf({ filters }: ViewValues): Omit<ListQuery, 'page'> {
  const { page: _page, ...query } = listQuery(filters);
  return query;
}

export function FilterFields({ form }: { form: UseFormReturn<ViewValues> }): ReactNode {
  const brand = useBrand();
  const choice = (name: Filter, label: string, any: string, options: ReactNode): ReactNode => (
    <Field label={label}>
      <Controller
        control={form.control}
        name={`filters.${name}`}
        render={({ field }) => (
          <Select {...field}>
            <option value="">{any}</option>
            {options}
          </Select>
        )}
      />
    </Field>
  );
  const flag = (name: Filter, label: string): ReactNode => (
    <Controller
      control={form.control}
      name={`filters.${name}`}
      render={({ field }) => (
        <Checkbox
          label={label}
          checked={field.value === 'true'}
          onChange={({ target }) => field.onChange(target.checked ? 'true' : '')}
        />
      )}
    />
  );
  return (
    <div className="grid grid-cols-2 gap-x-3 gap-y-4">
      <Field label="Search" className="col-span-2" error={form.formState.errors.filters?.search?.message}>
        <Input autoComplete="off" {...form.register('filters.search')} />
      </Field>
      {choice(
        'queue',
        'Queue',
        'All tickets',
        QUEUES.map((queue) => (
          <option key={queue} value={queue}>
            {QUEUE_LABELS[queue]}
          </option>
        )),
      )}
      {choice(
        'status',
        'Status',
        'Any status',
        <>
          <option value="active">Active</option>
          <StatusOptions statuses={brand.can.manageTickets ? STATUSES : LISTED_STATUSES} />
        </>,
      )}
      {choice('priority', 'Priority', 'Any priority', <PriorityOptions />)}
      {choice(
        'assigned_to',
        'Agent',
        'Any agent',
        <>
          <option value="me">Me</option>
          <option value="unassigned">Unassigned</option>
          {brand.can.manageTickets && <AssigneeOptions brandId={brand.id} />}
        </>,
      )}
      <Field label="Tag" error={form.formState.errors.filters?.tag?.message}>
        <Input autoComplete="off" placeholder="Any tag" {...form.register('filters.tag')} />
      </Field>
      {choice(
        'topic_id',
        'Topic',
        'Any topic',
        <TopicOptions brandId={brand.id} chosen={form.getValues('filters.topic_id')} />,
      )}
      {choice('language', 'Language', 'Any language', <LanguageOptions />)}
      {choice('sort', 'Order', 'The usual', <SortOptions />)}
      {flag('unread', 'Only unread')}
      {flag('urgent', 'Only urgent')}
    </div>
  );
}
