import { Check, Clock, MessageSquareOff, Zap } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Reply } from '#contracts/support/replies/routes.ts';
import type { Ticket } from '#contracts/support/tickets/records.ts';
import { useDraftKey } from '#web/features/brands/brand/draft-key.ts';
import { api } from '#web/lib/api.ts';
import { refresh, useChange } from '#web/lib/queries.ts';
import { Time } from '#web/ui/Time.tsx';
import { toastError } from '#web/ui/toast.ts';
import { paramsOf } from '../tickets/api.ts';
import { EditHistoryDialog } from './EditHistoryDialog.tsx';
import { EditMessageDialog } from './EditMessageDialog.tsx';
import { Message } from './Message.tsx';
import { QuietButton } from './QuietButton.tsx';
import { warnOfMentions } from './warn-of-mentions.ts';

const IM_STATES = {
  queued: { icon: Clock, label: 'IM queued', help: 'It goes out as soon as the in-world relay takes it.' },
  sent: { icon: Check, label: 'IM sent', help: 'Second Life does not say whether an IM arrived.' },
  not_sent: {
    icon: MessageSquareOff,
    label: 'No IM sent',
    help: 'IMs were switched off, or no relay took it in time.',
  },
};

function ImState({ state }: { state: keyof typeof IM_STATES }): ReactNode {
  const { icon: Icon, label, help } = IM_STATES[state];
  return (
    <span title={help} className="flex items-center gap-1">
      <Icon className="size-3.5!" />
      {label}
    </span>
  );
}

export function ReplyMessage({ ticket, reply }: { ticket: Ticket; reply: Reply }): ReactNode {
  const [dialog, setDialog] = useState<'edit' | 'history'>();
  const close = (): void => setDialog(undefined);
  const params = { ...paramsOf(ticket), replyId: reply.id };
  const resend = useChange(
    () => api('POST /brands/:brandId/tickets/:ticketId/replies/:replyId/resend', { params }),
    'ticket',
  );
  const draftKey = useDraftKey(`reply-${reply.id}:edit`);
  const save = async (message: string): Promise<void> => {
    await api('PATCH /brands/:brandId/tickets/:ticketId/replies/:replyId', {
      params,
      body: { message },
    }).then(warnOfMentions);
    await refresh('ticket');
  };
  const isTeam = reply.author_kind !== 'customer';

  return (
    <Message
      side={reply.is_internal ? 'internal' : isTeam ? 'team' : 'customer'}
      author={reply.display_name ?? ticket.customer_avatar_name}
      uuid={reply.uuid}
      at={reply.created_at}
      text={reply.body}
      files={reply.files}
    >
      {reply.edited_at && (
        <span>
          Edited <Time value={reply.edited_at} /> by <bdi>{reply.edited_by_avatar_name}</bdi>
        </span>
      )}
      {reply.edited_at && ticket.can.seeEditHistory && (
        <QuietButton onClick={() => setDialog('history')}>History</QuietButton>
      )}
      {reply.is_automatic && (
        <span className="flex items-center gap-1">
          <Zap className="size-3.5!" />
          <span>
            Automatic reply, by the rule “<bdi>{reply.rule_name}</bdi>”
          </span>
        </span>
      )}
      {reply.im_state && <ImState state={reply.im_state} />}
      {reply.can_resend && (
        <QuietButton
          disabled={resend.isPending}
          onClick={() =>
            resend.mutate(undefined, {
              onError: (error) => toastError(error, 'Failed to send the IM again.'),
            })
          }
        >
          Resend
        </QuietButton>
      )}
      {isTeam && !reply.is_automatic && (
        <QuietButton
          disabled={!reply.edit.canEdit}
          title={reply.edit.reason ?? undefined}
          onClick={() => setDialog('edit')}
        >
          Edit
        </QuietButton>
      )}
      {dialog === 'edit' && (
        <EditMessageDialog
          title="Edit Reply"
          description="The earlier text stays in the history, and no new IM is sent."
          draftKey={draftKey}
          text={reply.body}
          save={save}
          failure="Failed to edit reply"
          onClose={close}
        />
      )}
      {dialog === 'history' && <EditHistoryDialog params={params} onClose={close} />}
    </Message>
  );
}
