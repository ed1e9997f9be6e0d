import { clsx } from 'clsx';
import {
  memo,
  useDeferredValue,
  useEffect,
  useRef,
  type ComponentProps,
  type ReactNode,
  type Ref,
} from 'react';
import type { Ticket } from '#contracts/support/tickets/records.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { useMembers } from '#web/features/brands/brand/members.ts';
import { useUser } from '#web/lib/session.ts';
import { displayId } from '../tickets/api.ts';
import { SelectAll, SelectRow, type Selection } from '../tickets/selection.tsx';
import { QueueRow } from './QueueRow.tsx';
import type { Row } from './steady-rows.ts';
import { SortSelect, type Sorting } from './TicketTable.tsx';

interface ItemProps extends ComponentProps<typeof QueueRow> {
  ref?: Ref<HTMLLIElement>;
  isOpen: boolean;
  isChosen: boolean;
  /** Whether any row is chosen. */
  isChoosing: boolean;
  toggle: Selection<Ticket>['toggle'];
}

/** A move to the next ticket draws only the two rows that change. */
const Item = memo(function Item({ ref, isOpen, isChosen, isChoosing, toggle, ...row }: ItemProps): ReactNode {
  return (
    <li
      ref={ref}
      className={clsx(
        'group relative flex border-b ps-1',
        isOpen || isChosen ? 'bg-accent-soft' : 'hover:bg-hover',
        isOpen && 'shadow-[inset_2px_0_var(--color-accent)]',
      )}
    >
      <span
        className={clsx(
          'relative z-1 mt-1 self-start',
          !isChoosing &&
            'opacity-0 group-focus-within:opacity-100 group-hover:opacity-100 pointer-coarse:opacity-100',
        )}
      >
        <SelectRow
          id={row.ticket.id}
          name={`ticket ${displayId(row.ticket)}`}
          isChosen={isChosen}
          toggle={toggle}
        />
      </span>
      <QueueRow {...row} />
    </li>
  );
});

interface Props extends Sorting {
  rows: Row[];
  openId?: number;
  selection: Selection<Ticket>;
}

/** The list as an inbox shows it. */
export function QueueRows({ rows, openId, selection, ...sorting }: Props): ReactNode {
  const members = useMembers(useBrand().id);
  const userId = useUser()?.id;
  const showsAgent = rows.some(({ ticket }) => ticket.assigned_to !== userId);
  const open = useRef<HTMLLIElement>(null);
  // Where they take a table's place, the ticket that was clicked is drawn first.
  const isReady = useDeferredValue(true, openId === undefined);
  const isOpenListed = isReady && rows.some(({ ticket }) => ticket.id === openId);
  useEffect(() => {
    if (openId !== undefined && isOpenListed) open.current?.scrollIntoView({ block: 'nearest' });
  }, [openId, isOpenListed]);
  return (
    <div>
      <div className="sticky top-0 z-10 flex h-9 items-center border-b bg-surface ps-1 pe-3 text-xs font-medium text-muted">
        <SelectAll selection={selection} />
        <SortSelect {...sorting} />
      </div>
      <ul aria-label="Tickets">
        {isReady &&
          rows.map((row) => (
            <Item
              key={row.ticket.id}
              {...row}
              ref={row.ticket.id === openId ? open : undefined}
              isOpen={row.ticket.id === openId}
              isChosen={selection.has(row.ticket.id)}
              isChoosing={selection.rows.length > 0}
              toggle={selection.toggle}
              showsAgent={showsAgent}
              agentUuid={members.find(({ user_id }) => user_id === row.ticket.assigned_to)?.avatar_uuid}
            />
          ))}
      </ul>
    </div>
  );
}
