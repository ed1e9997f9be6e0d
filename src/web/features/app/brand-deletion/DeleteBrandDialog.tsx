import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { PartingNote } from '#web/features/billing/subscriptions/PartingNote.tsx';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { useDraftKey } from '#web/features/brands/brand/draft-key.ts';
import { errorMessage } from '#web/lib/api-error.ts';
import { api } from '#web/lib/api.ts';
import { refresh, useChange } from '#web/lib/queries.ts';
import { useSentCode } from '#web/lib/sent-code.ts';
import { leaveBrand } from '#web/lib/session.ts';
import { FormError } from '#web/ui/Banner.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Actions, Dialog } from '#web/ui/Dialog.tsx';
import { toast, toastError } from '#web/ui/toast.ts';
import { CodeStep } from './CodeStep.tsx';

const DELETING = {
  title: (name: string) => `Delete ${name}?`,
  description:
    'Its tickets, portal, FAQs and articles disappear at once, for your team and your customers. You cannot undo this.',
  action: 'Confirm Deletion',
};
const REMOVING = {
  title: (name: string) => `Remove ${name} from your brands?`,
  description: "Its tickets and content are already gone. This takes its name off your list and your team's.",
  action: 'Confirm Removal',
};

interface Props {
  /** Nothing is left of the brand but its name. */
  isPurged?: boolean;
  onClose: () => void;
}

export function DeleteBrandDialog({ isPurged, onClose }: Props): ReactNode {
  const brand = useBrand();
  const navigate = useNavigate();
  const params = { brandId: brand.id };
  const [isSent, setSent] = useSentCode<true>(useDraftKey('delete'));
  const start = useChange(async () => {
    await api('POST /brands/:brandId/initiate-delete', { params });
    setSent(true);
  });

  const words = isPurged ? REMOVING : DELETING;

  const close = (): void => {
    if (isSent)
      api('POST /brands/:brandId/cancel-delete', { params }).catch((error: unknown) =>
        toastError(error, 'Failed to cancel deletion'),
      );
    setSent(undefined);
    onClose();
  };
  const confirm = async (confirmationCode: string): Promise<void> => {
    toast(
      (await api('POST /brands/:brandId/confirm-delete', { params, body: { confirmationCode } })).message,
    );
    setSent(undefined);
    leaveBrand();
    await Promise.all([navigate({ to: '/' }), refresh('brand')]);
  };

  return (
    <Dialog open onOpenChange={close} title={words.title(brand.name)} description={words.description}>
      {!isPurged && <PartingNote by="deletion" />}
      {isSent ? (
        <CodeStep
          action={words.action}
          failure="Failed to confirm deletion"
          confirm={confirm}
          onCancel={close}
        />
      ) : (
        <div className="flex flex-col gap-4">
          <FormError
            message={start.error ? errorMessage(start.error, 'Failed to initiate deletion') : undefined}
          />
          <Actions>
            <Button onClick={close}>Cancel</Button>
            <Button variant="danger" busy={start.isPending} onClick={() => start.mutate()}>
              Send Code
            </Button>
          </Actions>
        </div>
      )}
    </Dialog>
  );
}
