import { useCommands } from '#web/features/platform/shortcuts/commands.ts';
import type { Selection } from '../tickets/selection.tsx';

const rowLinks = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>('[data-ticket]')];

const focusedRow = (): number =>
  rowLinks().findIndex((link) => link.closest('tr')?.contains(document.activeElement));

/** The cursor is the focus itself, so Enter opens a ticket as it follows any link. */
export function useRowKeys(selection: Selection<unknown>): void {
  useCommands({
    down: () => rowLinks()[focusedRow() + 1]?.focus(),
    up: () => rowLinks()[Math.max(0, focusedRow() - 1)]?.focus(),
    select: () => {
      const id = rowLinks()[focusedRow()]?.dataset.ticket;
      if (id) selection.toggle(Number(id), false);
    },
    search: () => document.querySelector<HTMLElement>('[role=searchbox]')?.focus(),
  });
}
