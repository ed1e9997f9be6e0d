import type { Preview } from '#contracts/support/queues/routes.ts';
import type { Ticket } from '#contracts/support/tickets/records.ts';

export interface Row {
  ticket: Ticket;
  preview?: Preview;
  /** It no longer belongs to the list, and stays only while it is open. */
  hasLeft?: boolean;
}

/** The `fresh` rows in the places where they were `shown`. Newcomers go above or below them all. */
export function steadied(shown: Row[], fresh: Row[], openId: number): Row[] {
  const among = (rows: Row[], { ticket }: Row): Row | undefined =>
    rows.find((row) => row.ticket.id === ticket.id);
  const kept = shown.flatMap(
    (row) => among(fresh, row) ?? (row.ticket.id === openId ? { ...row, hasLeft: true } : []),
  );
  const end = fresh.findLastIndex((row) => among(shown, row)) + 1;
  return [...fresh.slice(0, end).filter((row) => !among(shown, row)), ...kept, ...fresh.slice(end)];
}
