import type { ReactNode } from 'react';
import type { PendingRating } from '#contracts/support/ratings/routes.ts';
import { api } from '#web/lib/api.ts';
import { rich, t } from '#web/lib/messages.ts';
import { Button } from '#web/ui/Button.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { toastError } from '#web/ui/toast.ts';
import { RatingForm } from './RatingForm.tsx';

interface Props {
  brandId: number;
  pending: PendingRating;
  onClose: (rated: boolean) => void;
}

export default function RatingDialog({ brandId, pending, onClose }: Props): ReactNode {
  const params = { brandId, ticketId: pending.ticket_id };
  const notNow = (): void => {
    api('POST /brands/:brandId/customer-tickets/:ticketId/dismiss-rating', { params }).catch(toastError);
    onClose(false);
  };
  const description = rich('portal.helpedYou', {
    agent: pending.agent_name,
    brand: pending.brand_name,
    subject: <bdi>{pending.ticket_subject}</bdi>,
  });
  return (
    <Dialog open onOpenChange={notNow} title={t('portal.howDidWeDo')} description={description}>
      <RatingForm params={params} agentId={pending.agent_id} onRated={() => onClose(true)}>
        <Button onClick={notNow}>{t('portal.notNow')}</Button>
      </RatingForm>
    </Dialog>
  );
}
