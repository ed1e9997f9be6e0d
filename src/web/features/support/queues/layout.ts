import { storedText, useStore } from '#web/lib/store.ts';
import type { ListQuery } from './list-state.ts';

export const chosenLayout = storedText('ticketLayout');

/** Until someone chooses, a queue is an inbox and any other list a table. */
export function useIsTable({ queue }: ListQuery): boolean {
  return (useStore(chosenLayout) ?? (queue ? 'inbox' : 'table')) === 'table';
}
