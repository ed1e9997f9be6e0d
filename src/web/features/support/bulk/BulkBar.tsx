import {
  Archive,
  ArchiveRestore,
  ChevronsUp,
  CircleDashed,
  Mail,
  MailOpen,
  Reply,
  Tag,
  Trash2,
  Undo2,
  UserRound,
  X,
} from 'lucide-react';
import { lazy, useState, type ReactNode } from 'react';
import { plural } from '#contracts/platform/text.ts';
import { MAX_TICKETS_PER_PAGE } from '#contracts/support/queues/list.ts';
import type { Ticket } from '#contracts/support/tickets/records.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { useCommands } from '#web/features/platform/shortcuts/commands.ts';
import { Opening } from '#web/features/platform/shortcuts/Opening.tsx';
import { Button, IconButton } from '#web/ui/Button.tsx';
import { useSeesAll } from '../assignment/api.ts';
import type { Selection } from '../tickets/selection.tsx';
import type { BulkField } from './BulkChangeDialog.tsx';
import type { Bulk } from './use-bulk.ts';

const BulkChangeDialog = lazy(() => import('./BulkChangeDialog.tsx'));
const BulkReplyDialog = lazy(() => import('./BulkReplyDialog.tsx'));
const TagPicker = lazy(() => import('../tags/TagPicker.tsx'));

export function BulkBar({ selection, bulk }: { selection: Selection<Ticket>; bulk: Bulk }): ReactNode {
  const brand = useBrand();
  const {
    id: brandId,
    can: { manageTickets },
  } = brand;
  const passes = useSeesAll(brand);
  const [changing, setChanging] = useState<BulkField>();
  const [dialog, setDialog] = useState<'reply' | 'tag'>();
  const close = (): void => setDialog(undefined);
  const { rows, offScreen } = selection;
  const isTooMany = rows.length > MAX_TICKETS_PER_PAGE;
  const anyOpen = rows.some(({ can }) => can.reply);
  useCommands({
    replyToSelected: anyOpen && !isTooMany && (() => setDialog('reply')),
    tagSelected: !isTooMany && (() => setDialog('tag')),
  });
  const anyUnread = rows.some(({ is_unread }) => is_unread);
  const allArchived = rows.every(({ status }) => status === 'archived');
  const allTrashed = rows.every(({ status }) => status === 'trash');
  const look = { size: 'sm', disabled: bulk.busy || isTooMany } as const;

  return (
    <div role="group" aria-label="Bulk actions" className="flex min-h-9 flex-wrap items-center gap-1.5">
      <IconButton icon={X} label="Clear selection" onClick={() => selection.set([])} />
      <span role="status" className="me-2 font-medium tabular-nums">
        {rows.length} selected
        <span className="font-normal text-muted">
          {isTooMany
            ? `, but at most ${MAX_TICKETS_PER_PAGE} can change at once`
            : offScreen > 0 && `, ${offScreen} not on this page`}
        </span>
      </span>
      {anyOpen && (
        <Button {...look} icon={Reply} onClick={() => setDialog('reply')}>
          Reply
        </Button>
      )}
      <Button {...look} icon={Tag} onClick={() => setDialog('tag')}>
        Tag
      </Button>
      <Button
        {...look}
        icon={anyUnread ? MailOpen : Mail}
        onClick={() => bulk.act(anyUnread ? 'mark_read' : 'mark_unread')}
      >
        {anyUnread ? 'Mark as Read' : 'Mark as Unread'}
      </Button>
      <Button {...look} icon={CircleDashed} onClick={() => setChanging('status')}>
        Status
      </Button>
      <Button {...look} icon={ChevronsUp} onClick={() => setChanging('priority')}>
        Priority
      </Button>
      {passes && (
        <Button {...look} icon={UserRound} onClick={() => setChanging('assigned_to')}>
          Assign
        </Button>
      )}
      {manageTickets && (
        <>
          {allTrashed ? (
            <Button {...look} icon={Undo2} onClick={() => bulk.update({ status: 'closed' })}>
              Restore
            </Button>
          ) : (
            <Button
              {...look}
              icon={allArchived ? ArchiveRestore : Archive}
              onClick={() => bulk.act(allArchived ? 'unarchive' : 'archive')}
            >
              {allArchived ? 'Unarchive' : 'Archive'}
            </Button>
          )}
          <Button
            {...look}
            variant="danger"
            icon={Trash2}
            onClick={() => bulk.act(allTrashed ? 'delete' : 'trash')}
          >
            {allTrashed ? 'Delete Permanently' : 'Trash'}
          </Button>
        </>
      )}
      <Opening>
        {dialog === 'reply' && <BulkReplyDialog tickets={rows} send={bulk.reply} onClose={close} />}
        {dialog === 'tag' && (
          <TagPicker
            brandId={brandId}
            description={`This adds a tag to ${plural(rows.length, 'ticket')}.`}
            onPick={(tag) => bulk.update({ add_tags: [tag] })}
            onClose={close}
          />
        )}
        {changing && (
          <BulkChangeDialog
            field={changing}
            count={rows.length}
            onClose={() => setChanging(undefined)}
            onConfirm={bulk.update}
          />
        )}
      </Opening>
    </div>
  );
}
