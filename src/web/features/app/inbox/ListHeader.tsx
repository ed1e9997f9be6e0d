import { useNavigate } from '@tanstack/react-router';
import { Columns3, Plus, Table2 } from 'lucide-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { QUEUE_LABELS } from '#contracts/support/queues/rules.ts';
import type { Ticket } from '#contracts/support/tickets/records.ts';
import { useLimitations } from '#web/features/billing/trials/api.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { ExportButton } from '#web/features/integrations/exports/ExportButton.tsx';
import { useCommands } from '#web/features/platform/shortcuts/commands.ts';
import { Opening } from '#web/features/platform/shortcuts/Opening.tsx';
import { BulkBar } from '#web/features/support/bulk/BulkBar.tsx';
import { BulkOutcome } from '#web/features/support/bulk/BulkOutcome.tsx';
import { useBulk } from '#web/features/support/bulk/use-bulk.ts';
import { FilterBar } from '#web/features/support/queues/FilterBar.tsx';
import { chosenLayout } from '#web/features/support/queues/layout.ts';
import type { ListState } from '#web/features/support/queues/list-state.ts';
import { QUEUE_LINK, QueueLinks } from '#web/features/support/queues/QueueLinks.tsx';
import { QuickFilters } from '#web/features/support/queues/QuickFilters.tsx';
import { listAddress } from '#web/features/support/tickets/addresses.ts';
import type { Selection } from '#web/features/support/tickets/selection.tsx';
import { ViewButton } from '#web/features/support/views/ViewButton.tsx';
import { useTitle } from '#web/lib/title.ts';
import { Button } from '#web/ui/Button.tsx';

const CountedFilter = lazy(() => import('#web/features/support/queues/CountedFilter.tsx'));
const CreateTicketDialog = lazy(() => import('#web/features/support/tickets/CreateTicketDialog.tsx'));

const HEADING = 'min-w-0 flex-1 truncate text-xl font-semibold tracking-tight @max-sm:text-base';

function PageTitle({ title }: { title: string }): ReactNode {
  useTitle(title);
  return (
    <h1 className={HEADING}>
      <bdi>{title}</bdi>
    </h1>
  );
}

interface Props {
  list: ListState;
  selection: Selection<Ticket>;
  isTable: boolean;
  isBesideTicket: boolean;
}

export function ListHeader({ list, selection, isTable, isBesideTicket }: Props): ReactNode {
  const brand = useBrand();
  const navigate = useNavigate();
  const { queue, counted } = list.query;
  const title = list.view?.name ?? (queue ? QUEUE_LABELS[queue] : 'Tickets');
  const bulk = useBulk(brand.id, selection);
  const mayCreate = useLimitations().data?.canCreateTickets ?? true;
  const [creating, setCreating] = useState(false);
  const switchLayout = (): void => {
    chosenLayout.set(isTable ? 'inbox' : 'table');
    if (isBesideTicket) void navigate(listAddress(brand.id, list.search));
  };
  useCommands({
    create: mayCreate && !isBesideTicket && (() => setCreating(true)),
    layout: !isBesideTicket && switchLayout,
  });
  const other = isTable ? 'Inbox view' : 'Table view';
  return (
    <div className="flex flex-col gap-3 border-b px-4 pt-4 pb-3 @max-sm:gap-2 @max-sm:px-3 @max-sm:pt-3 @max-sm:pb-2 @4xl:px-6">
      <div className="flex items-center gap-1.5 @max-sm:ps-1">
        {isBesideTicket ? (
          <h2 className={HEADING}>
            <bdi>{title}</bdi>
          </h2>
        ) : (
          <PageTitle title={title} />
        )}
        <Button
          variant="ghost"
          size="sm"
          icon={isTable ? Columns3 : Table2}
          title={other}
          onClick={switchLayout}
        >
          <span className="@max-lg:sr-only">{other}</span>
        </Button>
        <Button
          variant={isBesideTicket ? 'secondary' : 'primary'}
          size="sm"
          icon={Plus}
          title="Create Ticket"
          disabled={!mayCreate}
          onClick={() => setCreating(true)}
        >
          <span className="@max-sm:sr-only">Create Ticket</span>
        </Button>
      </div>
      <QueueLinks brand={brand} className="overflow-x-auto border-b pb-2 lg:hidden">
        <button
          type="button"
          aria-current={queue || list.view ? undefined : 'page'}
          className={QUEUE_LINK}
          onClick={() => navigate(listAddress(brand.id, {}))}
        >
          All
        </button>
      </QueueLinks>
      <QuickFilters list={list} />
      {selection.rows.length > 0 ? (
        <BulkBar selection={selection} bulk={bulk} />
      ) : (
        <FilterBar list={list}>
          <ViewButton list={list} />
          <ExportButton />
        </FilterBar>
      )}
      <Suspense>{counted && <CountedFilter list={list} />}</Suspense>
      <BulkOutcome bulk={bulk} />
      <Opening>{creating && <CreateTicketDialog onClose={() => setCreating(false)} />}</Opening>
    </div>
  );
}
