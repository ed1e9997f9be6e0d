import { useState } from 'react';
import type { Ticket, TicketDetail } from '#contracts/ticket-records.ts';
import type { Status } from '#contracts/ticket-status.ts';
import { errorMessage } from '#web/lib/api-error.ts';
import { api } from '#web/lib/api.ts';
import { queryClient, refresh } from '#web/lib/queries.ts';
import { detailQuery, paramsOf, TICKET_ROUTES } from '../tickets/api.ts';
import { messageProblem } from './api.ts';
import type { ReplyDraft } from './use-reply-draft.ts';

export interface Sender {
  send: (status?: Status) => Promise<void>;
  /** Set while a reply is on its way. */
  progress?: number;
  problem?: string;
  forgetProblem: () => void;
}

/** The draft is cleared only once the server has the reply. */
export function useSendReply(ticket: Ticket, draft: ReplyDraft): Sender {
  const [progress, setProgress] = useState<number>();
  const [problem, setProblem] = useState<string>();

  const send = async (status?: Status): Promise<void> => {
    if (progress !== undefined) return;
    setProblem(messageProblem(draft.text));
    if (messageProblem(draft.text)) return;
    setProgress(0);
    const params = paramsOf(ticket);
    try {
      const { reply } = await api('POST /brands/:brandId/tickets/:ticketId/replies', {
        params,
        body: { message: draft.text, is_internal: draft.isInternal, status },
        files: { files: draft.files },
        onProgress: setProgress,
      });
      draft.dropSent();
      draft.setFiles([]);
      queryClient.setQueryData<TicketDetail>(detailQuery(params).queryKey, (detail) =>
        !detail || detail.replies.some(({ id }) => id === reply.id)
          ? detail
          : { ...detail, replies: [...detail.replies, reply] },
      );
      void refresh(TICKET_ROUTES);
    } catch (error) {
      setProblem(errorMessage(error, ['Failed to send reply.', 'Network error sending reply.']));
    } finally {
      setProgress(undefined);
    }
  };
  return { send, progress, problem, forgetProblem: () => setProblem(undefined) };
}
