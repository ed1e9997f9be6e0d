import { BookmarkPlus, Pencil } from 'lucide-react';
import { lazy, useState, type ReactNode } from 'react';
import { Opening } from '#web/features/platform/shortcuts/Opening.tsx';
import { IconButton } from '#web/ui/Button.tsx';
import { hasFilters, type ListState } from '../queues/list-state.ts';

const ViewDialog = lazy(() => import('./ViewDialog.tsx'));

/** Saves the list's filters as a view, or edits the view that is open. */
export function ViewButton({ list: { query, view } }: { list: ListState }): ReactNode {
  const [open, setOpen] = useState(false);
  if (query.counted || (view ? !view.can.edit : !hasFilters({ ...query, queue: undefined }))) return null;
  return (
    <>
      <IconButton
        icon={view ? Pencil : BookmarkPlus}
        label={view ? 'Edit this view' : 'Save as a view'}
        onClick={() => setOpen(true)}
      />
      <Opening>{open && <ViewDialog view={view} query={query} onClose={() => setOpen(false)} />}</Opening>
    </>
  );
}
