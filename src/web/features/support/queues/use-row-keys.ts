import { useCommands } from '#web/features/platform/shortcuts/commands.ts';
import type { Selection } from '../tickets/selection.tsx';

const rowLinks = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>('[data-ticket]')];

const focusedRow = (): number =>
  rowLinks().findIndex((link) => link.closest('tr, li')?.contains(document.activeElement));

/** The cursor is the focus itself, so Enter opens a ticket as it follows any link. */
export function useRowKeys(selection: Selection<unknown>, isOn: boolean): void {
  const commands = {
    down: (): void => rowLinks()[focusedRow() + 1]?.focus(),
    up: (): void => rowLinks()[Math.max(0, focusedRow() - 1)]?.focus(),
    select: (): void => {
      const id = rowLinks()[focusedRow()]?.dataset.ticket;
      if (id) selection.toggle(Number(id), false);
    },
    search: (): void => document.querySelector<HTMLElement>('[role=searchbox]')?.focus(),
  };
  useCommands(isOn ? commands : {});
}
