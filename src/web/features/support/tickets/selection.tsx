import { useRef, useState, type ReactNode } from 'react';
import { Checkbox } from '#web/ui/Field.tsx';

export interface Selection<Row> {
  /** Those chosen, as last seen. One that has left the screen stays chosen. */
  rows: Row[];
  /** How many of them are not on screen. */
  offScreen: number;
  /** Whether every row on screen is chosen. */
  isAll: boolean;
  has: (id: number) => boolean;
  /** With `range`, every row from the one last toggled follows this one. */
  toggle: (id: number, range: boolean) => void;
  toggleAll: () => void;
  set: (ids: number[]) => void;
}

/** `list` names the list that the rows are from. Another list starts with nothing chosen. */
export function useSelection<Row extends { id: number }>(shown: Row[], list: string): Selection<Row> {
  const [chosen, setChosen] = useState({ list, rows: [] as Row[] });
  const anchor = useRef<number>(undefined);
  const ids = shown.map(({ id }) => id);
  const rows =
    chosen.list === list ? chosen.rows.map((row) => shown.find(({ id }) => id === row.id) ?? row) : [];
  if (chosen.list !== list || rows.some((row, index) => row !== chosen.rows[index]))
    setChosen({ list, rows });
  const ticked = rows.map(({ id }) => id);
  const isAll = ids.length > 0 && ids.every((id) => ticked.includes(id));
  const set = (wanted: number[]): void => {
    const known = new Map([...rows, ...shown].map((row) => [row.id, row]));
    setChosen({ list, rows: [...known.values()].filter(({ id }) => wanted.includes(id)) });
  };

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
    offScreen: ticked.filter((id) => !ids.includes(id)).length,
    isAll,
    has: (id) => ticked.includes(id),
    toggle,
    toggleAll: () => set(isAll ? [] : [...ticked, ...ids]),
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
