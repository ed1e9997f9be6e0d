import { useState } from 'react';
import type { Wire } from '#contracts/index.ts';
import { plural } from '#contracts/platform/text.ts';
import type { BulkResult } from '#contracts/support/bulk/routes.ts';
import type { Ticket } from '#contracts/support/tickets/records.ts';
import { errorMessage } from '#web/lib/api-error.ts';
import { api } from '#web/lib/api.ts';
import { refresh, useChange } from '#web/lib/queries.ts';
import { askToConfirm } from '#web/ui/confirm.ts';
import { type TicketChanges } from '../tickets/api.ts';
import type { Selection } from '../tickets/selection.tsx';

type BulkRequest = Wire<'POST /brands/:brandId/tickets/bulk', 'body'>;
export type BulkReply = Omit<Wire<'POST /brands/:brandId/tickets/bulk-reply', 'body'>, 'ids'>;
type Action = Exclude<BulkRequest['action'], 'update'>;

export const DELETE_FAILED = 'Failed to delete ticket. Please try again.';

export function confirmDeletion(count: number): Promise<boolean> {
  return askToConfirm({
    title: 'Delete Permanently',
    message: `Are you sure you want to permanently delete ${plural(count, 'ticket')}, with every reply and image? This action cannot be undone.`,
    action: 'Delete Permanently',
    danger: true,
  });
}

function confirmTrash(count: number): Promise<boolean> {
  return askToConfirm({
    title: 'Move to Trash',
    message: `Are you sure you want to move ${plural(count, 'ticket')} to the trash? Customers will see them as closed.`,
    action: 'Move to Trash',
    danger: true,
  });
}

function failureOf(action: BulkRequest['action']): string {
  if (action === 'delete') return DELETE_FAILED;
  if (action === 'trash') return 'Failed to move ticket to trash. Please try again.';
  if (!action.endsWith('archive')) return 'Failed to update tickets. Please try again.';
  return `Failed to ${action} ticket. Please try again.`;
}

interface Outcome {
  message?: string;
  /** The rows that could not be changed. They stay selected. */
  refused?: BulkResult[];
  /** Why the whole request failed. */
  error?: string;
}

export interface Bulk {
  busy: boolean;
  outcome: Outcome;
  forgetOutcome: () => void;
  act: (action: Action) => Promise<void>;
  update: (changes: TicketChanges) => void;
  /** Throws if the whole request fails, and otherwise says whether every ticket got the reply. */
  reply: (reply: BulkReply) => Promise<boolean>;
}

export function useBulk(brandId: number, selection: Selection<Ticket>): Bulk {
  const [outcome, setOutcome] = useState<Outcome>({});
  const ids = selection.rows.map(({ id }) => id);

  const report = ({ results, message }: { results: BulkResult[]; message: string }): boolean => {
    const refused = results.filter(({ success }) => !success);
    setOutcome({ message, refused });
    selection.set(refused.map(({ id }) => id));
    return refused.length === 0;
  };
  const { mutate, isPending } = useChange(async (body: BulkRequest) => {
    setOutcome({});
    try {
      report(await api('POST /brands/:brandId/tickets/bulk', { params: { brandId }, body }));
    } catch (error) {
      setOutcome({ error: errorMessage(error, failureOf(body.action)) });
    }
  }, 'ticket');

  return {
    busy: isPending,
    outcome,
    forgetOutcome: () => setOutcome({}),
    update: (changes) => mutate({ ids, action: 'update', changes }),
    async reply(reply) {
      const answer = await api('POST /brands/:brandId/tickets/bulk-reply', {
        params: { brandId },
        body: { ...reply, ids },
      });
      void refresh('ticket');
      return report(answer);
    },
    async act(action) {
      if (action === 'trash' && !(await confirmTrash(ids.length))) return;
      if (action === 'delete' && !(await confirmDeletion(ids.length))) return;
      mutate({ ids, action });
    },
  };
}
