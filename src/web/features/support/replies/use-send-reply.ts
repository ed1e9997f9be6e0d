import { useState } from 'react';
import type { TicketDetail } from '#contracts/support/ticket-page/records.ts';
import type { Ticket } from '#contracts/support/tickets/records.ts';
import type { Status } from '#contracts/support/tickets/status.ts';
import { ApiError, errorMessage } from '#web/lib/api-error.ts';
import { api } from '#web/lib/api.ts';
import { queryClient, refresh } from '#web/lib/queries.ts';
import { detailQuery, paramsOf } from '../tickets/api.ts';
import { messageProblem } from './api.ts';
import type { ThreadMark } from './thread-mark.ts';
import type { ReplyDraft } from './use-reply-draft.ts';
import { warnOfMentions } from './warn-of-mentions.ts';

export interface Sender {
  /** Says whether the reply was sent. */
  send: (status: Status | undefined, seen: ThreadMark | undefined) => Promise<boolean>;
  /** Set while a reply is on its way. */
  progress?: number;
  problem?: string;
  forgetProblem: () => void;
}

/** The draft is cleared only once the server has the reply. */
export function useSendReply(ticket: Ticket, draft: ReplyDraft): Sender {
  const [progress, setProgress] = useState<number>();
  const [problem, setProblem] = useState<string>();

  const send: Sender['send'] = async (status, seen) => {
    if (progress !== undefined) return false;
    setProblem(messageProblem(draft.text));
    if (messageProblem(draft.text)) return false;
    setProgress(0);
    const params = paramsOf(ticket);
    try {
      const { reply, warning } = await api('POST /brands/:brandId/tickets/:ticketId/replies', {
        params,
        body: {
          message: draft.text,
          is_internal: draft.isInternal,
          status,
          add_tags: draft.tags,
          redeliver: draft.redelivers,
          ...seen,
        },
        files: { files: draft.files },
        onProgress: setProgress,
      });
      warnOfMentions({ warning });
      draft.dropSent();
      draft.setFiles([]);
      queryClient.setQueryData<TicketDetail>(detailQuery(params).queryKey, (detail) =>
        !detail || detail.replies.some(({ id }) => id === reply.id)
          ? detail
          : { ...detail, replies: [...detail.replies, reply] },
      );
      void refresh('ticket');
      return true;
    } catch (error) {
      if (error instanceof ApiError && error.body.code === 'thread_changed') await refresh('ticket', params);
      setProblem(errorMessage(error, ['Failed to send reply.', 'Network error sending reply.']));
      return false;
    } finally {
      setProgress(undefined);
    }
  };
  return { send, progress, problem, forgetProblem: () => setProblem(undefined) };
}
