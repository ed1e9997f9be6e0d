import { clsx } from 'clsx';
import { useDeferredValue, useEffect, useRef, type ReactNode } from 'react';
import type { Ticket } from '#contracts/support/tickets/records.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { useMembers } from '#web/features/brands/brand/members.ts';
import { useUser } from '#web/lib/session.ts';
import { displayId } from '../tickets/api.ts';
import { SelectAll, SelectRow, type Selection } from '../tickets/selection.tsx';
import { QueueRow } from './QueueRow.tsx';
import type { Row } from './steady-rows.ts';
import { SortSelect, type Sorting } from './TicketTable.tsx';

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
          rows.map((row) => {
            const { id, assigned_to } = row.ticket;
            return (
              <li
                key={id}
                ref={id === openId ? open : undefined}
                className={clsx(
                  'group relative flex border-b ps-1',
                  id === openId || selection.has(id) ? 'bg-accent-soft' : 'hover:bg-hover',
                  id === openId && 'shadow-[inset_2px_0_var(--color-accent)]',
                )}
              >
                <span
                  className={clsx(
                    'relative z-1 mt-1 self-start',
                    selection.rows.length === 0 &&
                      'opacity-0 group-focus-within:opacity-100 group-hover:opacity-100 pointer-coarse:opacity-100',
                  )}
                >
                  <SelectRow selection={selection} id={id} name={`ticket ${displayId(row.ticket)}`} />
                </span>
                <QueueRow
                  {...row}
                  showsAgent={showsAgent}
                  agentUuid={members.find(({ user_id }) => user_id === assigned_to)?.avatar_uuid}
                />
              </li>
            );
          })}
      </ul>
    </div>
  );
}
