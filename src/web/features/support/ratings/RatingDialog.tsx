import type { ReactNode } from 'react';
import type { PendingRating } from '#contracts/support/ratings/routes.ts';
import { api } from '#web/lib/api.ts';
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
  const description = (
    <>
      {pending.agent_name} of {pending.brand_name} helped you with “<bdi>{pending.ticket_subject}</bdi>”.
    </>
  );
  return (
    <Dialog open onOpenChange={notNow} title="How did we do?" description={description}>
      <RatingForm params={params} agentId={pending.agent_id} onRated={() => onClose(true)}>
        <Button onClick={notNow}>Not now</Button>
      </RatingForm>
    </Dialog>
  );
}
