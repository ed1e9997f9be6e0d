import { clsx } from 'clsx';
import { Lock, Reply, StickyNote } from 'lucide-react';
import type { ReactNode } from 'react';

const PRIVATE = 'bg-warning/10 text-warning';
const MODES = [
  { mode: 'reply', label: 'Reply', icon: Reply, chosen: 'bg-hover text-ink', title: 'To the customer (R)' },
  { mode: 'internal', label: 'Internal', icon: Lock, chosen: PRIVATE, title: 'To the team, with images (I)' },
  {
    mode: 'note',
    label: 'Note',
    icon: StickyNote,
    chosen: PRIVATE,
    title: 'A short note for the team, which can be deleted (N)',
  },
] as const;

export type Mode = (typeof MODES)[number]['mode'];

interface Props {
  current: Mode;
  /** Without it, there is no other to choose. */
  onChoose?: (mode: Mode) => void;
  disabled?: boolean;
  children?: ReactNode;
}

/** What is being written, at the head of the box. */
export function Modes({ current, onChoose, disabled, children }: Props): ReactNode {
  return (
    <div className="flex items-center gap-1 ps-2 pe-3 pt-2">
      {MODES.filter(({ mode }) => onChoose || mode === current).map(
        ({ mode, label, icon: Icon, chosen, title }) => (
          <button
            key={mode}
            type="button"
            title={title}
            aria-pressed={mode === current}
            disabled={disabled}
            onClick={() => onChoose?.(mode)}
            className={clsx(
              'flex h-8 items-center gap-1.5 rounded-md px-2 font-medium',
              mode === current ? chosen : 'text-muted hover:text-ink',
            )}
          >
            <Icon />
            {label}
          </button>
        ),
      )}
      <span className="ms-auto">{children}</span>
    </div>
  );
}
