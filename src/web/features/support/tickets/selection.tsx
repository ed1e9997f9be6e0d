import { useRef, useState, type ReactNode } from 'react';
import { Checkbox } from '#web/ui/Field.tsx';

export interface Selection<Row> {
  /** Only rows that are on screen, so that no action reaches one that has left it. */
  rows: Row[];
  isAll: boolean;
  has: (id: number) => boolean;
  /** With `range`, every row from the one last toggled follows this one. */
  toggle: (id: number, range: boolean) => void;
  toggleAll: () => void;
  set: (ids: number[]) => void;
}

export function useSelection<Row extends { id: number }>(shown: Row[]): Selection<Row> {
  const [ticked, set] = useState<number[]>([]);
  const anchor = useRef<number>(undefined);
  const ids = shown.map(({ id }) => id);
  const rows = shown.filter(({ id }) => ticked.includes(id));
  if (rows.length < ticked.length) set(rows.map(({ id }) => id));
  const isAll = rows.length > 0 && rows.length === shown.length;

  const toggle = (id: number, range: boolean): void => {
    const to = ids.indexOf(id);
    const from = range && anchor.current && ids.includes(anchor.current) ? ids.indexOf(anchor.current) : to;
    const span = ids.slice(Math.min(from, to), Math.max(from, to) + 1);
    const others = ticked.filter((other) => !span.includes(other));
    set(ticked.includes(id) ? others : [...others, ...span]);
    anchor.current = id;
  };
  return {
    rows,
    isAll,
    has: (id) => ticked.includes(id),
    toggle,
    toggleAll: () => set(isAll ? [] : ids),
    set,
  };
}

export function SelectAll({ selection }: { selection: Selection<unknown> }): ReactNode {
  const { rows, isAll, toggleAll } = selection;
  const showSome = (box: HTMLInputElement | null): void => {
    if (box) box.indeterminate = rows.length > 0 && !isAll;
  };
  return (
    <Checkbox
      ref={showSome}
      aria-label="Select all"
      className="flex! size-8"
      checked={isAll}
      onChange={toggleAll}
    />
  );
}

export function SelectRow({
  selection,
  id,
  name,
}: {
  selection: Selection<unknown>;
  id: number;
  name: string;
}): ReactNode {
  return (
    <Checkbox
      aria-label={`Select ${name}`}
      className="relative z-1 flex! size-8"
      checked={selection.has(id)}
      onChange={({ nativeEvent }) =>
        selection.toggle(id, nativeEvent instanceof MouseEvent && nativeEvent.shiftKey)
      }
    />
  );
}
