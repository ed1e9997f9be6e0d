import { clsx } from 'clsx';
import { ChevronDown, Pencil, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button, IconButton } from '#web/ui/Button.tsx';

export function ActiveToggle({
  name,
  active,
  onChange,
}: {
  name: string;
  active: boolean;
  onChange: (active: boolean) => void;
}): ReactNode {
  return (
    <Button
      size="sm"
      variant="ghost"
      className="text-xs"
      title={`Make ${name} ${active ? 'inactive' : 'active'}`}
      onClick={() => onChange(!active)}
    >
      <span className={clsx('size-2 rounded-full', active ? 'bg-success' : 'border border-muted')} />
      {active ? 'Active' : 'Inactive'}
    </Button>
  );
}

interface Props {
  handle: ReactNode;
  title: string;
  /** Under the title. */
  detail?: ReactNode;
  dimmed?: boolean;
  /** Before Edit and Delete. */
  controls?: ReactNode;
  onEdit: () => void;
  onDelete?: () => void;
  /** What opens under the row, with its name for the Show and Hide button. */
  body?: { name: string; content: ReactNode };
}

/** The inside of one card of a `SortableList`. */
export function Entry({ handle, title, detail, dimmed, controls, onEdit, onDelete, body }: Props): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <div className="flex flex-wrap items-start justify-end gap-x-2 p-2">
        <div className="flex min-w-0 flex-1 basis-60 items-start gap-1">
          {handle}
          <div className="min-w-0 py-1.5 wrap-anywhere">
            <p className={clsx('font-medium', dimmed && 'text-muted')}>
              <bdi>{title}</bdi>
            </p>
            {detail && <div className="mt-0.5 text-xs text-muted">{detail}</div>}
          </div>
        </div>
        <div className="flex items-center">
          {controls}
          {body && (
            <Button
              size="sm"
              variant="ghost"
              className="text-xs"
              aria-expanded={open}
              onClick={() => setOpen(!open)}
            >
              {open ? 'Hide' : 'Show'} {body.name}
              <ChevronDown className={clsx('transition-transform', open && 'rotate-180')} />
            </Button>
          )}
          <IconButton icon={Pencil} label={`Edit ${title}`} title="Edit" onClick={onEdit} />
          {onDelete ? (
            <IconButton icon={Trash2} label={`Delete ${title}`} title="Delete" onClick={onDelete} />
          ) : (
            <span className="w-8" />
          )}
        </div>
      </div>
      {open && <div className="flex flex-col gap-3 border-t p-4 sm:px-11">{body?.content}</div>}
    </>
  );
}
