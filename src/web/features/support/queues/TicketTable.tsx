import { clsx } from 'clsx';
import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { DEFAULT_SORT, SORT_KEYS, SORTS, type Sort, type SortKey } from '#contracts/support/queues/list.ts';
import type { Queue } from '#contracts/support/queues/rules.ts';
import type { Ticket } from '#contracts/support/tickets/records.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { useMembers } from '#web/features/brands/brand/members.ts';
import { SelectAll, type Selection } from '../tickets/selection.tsx';
import { TicketRow } from './TicketRow.tsx';

const COLUMNS: Record<SortKey, { label: string; layout: string; first: Sort }> = {
  id: { label: 'ID', layout: 'w-20 pe-0! @6xl:w-24', first: '-id' },
  customer: { label: 'Customer', layout: 'w-36 @6xl:w-48', first: 'customer' },
  subject: { label: 'Subject', layout: 'ps-6!', first: 'subject' },
  status: { label: 'Status', layout: 'w-28 @6xl:w-32', first: 'status' },
  priority: { label: 'Priority', layout: 'w-26', first: '-priority' },
  agent: { label: 'Agent', layout: 'w-32 @6xl:w-44', first: 'agent' },
  updated_at: { label: 'Last updated', layout: 'w-28 @6xl:w-32', first: '-updated_at' },
};

/** These queues have a time of their own in the last column, and are in its order unless another is chosen. */
const QUEUE_TIMES: Partial<Record<Queue, string>> = { needs_reply: 'Waiting since', snoozed: 'Wakes' };

export interface Sorting {
  sort?: Sort;
  queue?: Queue;
  onSort: (sort?: Sort) => void;
}

function ColumnHead({ name, queue, sort: asked, onSort }: Sorting & { name: SortKey }): ReactNode {
  const { label, layout, first } = COLUMNS[name];
  const queueTime = queue && QUEUE_TIMES[queue];
  const ownLabel = name === 'updated_at' ? queueTime : undefined;
  const sort = asked ?? (queueTime ? 'updated_at' : DEFAULT_SORT);
  const order = sort === name ? 'ascending' : sort === `-${name}` ? 'descending' : undefined;
  const reversed: Sort = order === 'ascending' ? `-${name}` : name;
  const Arrow = order === 'ascending' ? ArrowUp : ArrowDown;
  return (
    <th scope="col" aria-sort={order} className={clsx('@max-4xl:hidden', ownLabel ? 'w-36' : layout)}>
      <button
        type="button"
        onClick={() => onSort(ownLabel ? undefined : order ? reversed : first)}
        className={clsx('flex h-8 min-w-6 items-center gap-1 rounded-md hover:text-ink', order && 'text-ink')}
      >
        {ownLabel ?? label}
        {order && <Arrow className="size-3.5!" />}
      </button>
    </th>
  );
}

export function SortOptions(): ReactNode {
  return SORTS.map((option) => (
    <option key={option} value={option}>
      {COLUMNS[option.replace('-', '') as SortKey].label} {option.startsWith('-') ? '↓' : '↑'}
    </option>
  ));
}

/** Stands in for the column heads, which cards and the inbox do not have. */
export function SortSelect({ sort, queue, onSort, className }: Sorting & { className?: string }): ReactNode {
  const queueTime = queue && QUEUE_TIMES[queue];
  return (
    <label className={clsx('ms-auto flex items-center gap-1', className)}>
      Sort by
      <select
        className="h-8 rounded-md bg-surface text-ink"
        value={sort ?? (queueTime ? '' : DEFAULT_SORT)}
        onChange={({ target }) => onSort(SORTS.find((option) => option === target.value))}
      >
        {queueTime && <option value="">{queueTime} ↑</option>}
        <SortOptions />
      </select>
    </label>
  );
}

/** A table where there is room for one, and cards where there is not. */
export function TicketTable({
  tickets,
  selection,
  ...sorting
}: Sorting & { tickets: Ticket[]; selection: Selection<Ticket> }): ReactNode {
  const members = useMembers(useBrand().id);
  return (
    <table
      aria-label="Tickets"
      className="data-table table-fixed border-separate! border-spacing-0 @max-4xl:block"
    >
      <thead className="sticky top-0 z-10 bg-surface @max-4xl:block">
        <tr className="@max-4xl:block">
          <th scope="col" className="items-center ps-2! @max-4xl:flex @4xl:w-12 @4xl:ps-4! @4xl:pe-0!">
            <SelectAll selection={selection} />
            <SortSelect {...sorting} className="@4xl:hidden" />
          </th>
          {SORT_KEYS.map((name) => (
            <ColumnHead key={name} name={name} {...sorting} />
          ))}
        </tr>
      </thead>
      <tbody className="@max-4xl:block">
        {tickets.map((ticket) => (
          <TicketRow
            key={ticket.id}
            ticket={ticket}
            queue={sorting.queue}
            selection={selection}
            agentUuid={members.find(({ user_id }) => user_id === ticket.assigned_to)?.avatar_uuid}
          />
        ))}
      </tbody>
    </table>
  );
}
