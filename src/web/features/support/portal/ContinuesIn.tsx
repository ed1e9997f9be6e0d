import { useEffect, useState, type ReactNode } from 'react';
import { rich, t } from '#web/lib/messages.ts';
import { Banner } from '#web/ui/Banner.tsx';
import { moveDraft } from '#web/ui/draft-files.ts';
import { replyDraftKey } from './ReplyForm.tsx';
import { TicketLink } from './TicketLink.tsx';

interface Props {
  params: { brandId: number; ticketId: number };
  intoId: number;
  customerUuid: string;
}

/** Stands where a merged ticket's reply form was, and takes an unsent reply along. */
export function ContinuesIn({ params: { brandId, ticketId }, intoId, customerUuid }: Props): ReactNode {
  const [hasMoved, setMoved] = useState(false);
  useEffect(() => {
    void moveDraft(replyDraftKey(customerUuid, ticketId), replyDraftKey(customerUuid, intoId)).then(
      (moved) => moved && setMoved(true),
    );
  }, [customerUuid, ticketId, intoId]);
  return (
    <Banner>
      {rich('portal.continuesIn', { link: <TicketLink brandId={brandId} ticketId={intoId} /> })}
      {hasMoved && ` ${t('portal.draftMoved')}`}
    </Banner>
  );
}
