import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { PartingNote } from '#web/features/billing/subscriptions/PartingNote.tsx';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { useDraftKey } from '#web/features/brands/brand/draft-key.ts';
import { TEAM_FAILURE, useTeam } from '#web/features/brands/brand/members.ts';
import { MemberOptions } from '#web/features/brands/team/MemberOptions.tsx';
import { api } from '#web/lib/api.ts';
import { submitWith } from '#web/lib/forms.ts';
import { useSentCode } from '#web/lib/sent-code.ts';
import { Banner } from '#web/ui/Banner.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Actions, Dialog } from '#web/ui/Dialog.tsx';
import { Field, Select } from '#web/ui/Field.tsx';
import { FormFooter } from '#web/ui/FormFooter.tsx';
import { Loaded, Skeleton } from '#web/ui/States.tsx';
import { toastError } from '#web/ui/toast.ts';
import { CodeStep } from '../brand-deletion/CodeStep.tsx';

function ChooseStep({
  onStarted,
  onCancel,
}: {
  onStarted: (newOwnerName: string) => void;
  onCancel: () => void;
}): ReactNode {
  const params = { brandId: useBrand().id };
  const team = useTeam(params.brandId);
  const form = useForm({ defaultValues: { newOwnerId: '' } });
  const { errors } = form.formState;
  const submit = submitWith(
    form,
    async (body) =>
      onStarted((await api('POST /brands/:brandId/initiate-transfer', { params, body })).newOwnerName),
    'Failed to initiate transfer',
  );
  return (
    <form onSubmit={submit} className="flex flex-col gap-4">
      <Loaded query={team} failure={TEAM_FAILURE} skeleton={<Skeleton rows={1} />}>
        {({ members }) => (
          <Field
            label="New owner"
            hint="They must already be on the team."
            error={errors.newOwnerId?.message}
          >
            <Select {...form.register('newOwnerId', { required: 'Please select the new owner.' })}>
              <option value="">Select a team member</option>
              <MemberOptions members={members.filter(({ can }) => can.remove)} />
            </Select>
          </Field>
        )}
      </Loaded>
      <FormFooter form={form} action="Send Code" onCancel={onCancel} />
    </form>
  );
}

export function TransferDialog({ onClose }: { onClose: () => void }): ReactNode {
  const brand = useBrand();
  const params = { brandId: brand.id };
  const [awaited, setAwaited] = useSentCode<string>(useDraftKey('transfer'));
  const [done, setDone] = useState<{ heir?: string; message: string }>();
  const [heir, outcome] = [done?.heir ?? awaited, done?.message];

  const close = (): void => {
    if (outcome) return location.reload();
    if (heir)
      api('POST /brands/:brandId/cancel-transfer', { params }).catch((error: unknown) =>
        toastError(error, 'Failed to cancel transfer'),
      );
    setAwaited(undefined);
    onClose();
  };
  const confirm = async (confirmationCode: string): Promise<void> => {
    const { message } = await api('POST /brands/:brandId/confirm-transfer', {
      params,
      body: { confirmationCode },
    });
    setDone({ heir, message });
    setAwaited(undefined);
  };

  return (
    <Dialog
      open
      onOpenChange={close}
      title={heir ? `Transfer ${brand.name} to ${heir}` : `Transfer ${brand.name}`}
      description={
        !outcome && 'You become a co-owner. Only the new owner can give the brand back, or delete it.'
      }
    >
      {!outcome && <PartingNote by="transfer" />}
      {!heir && <ChooseStep onStarted={setAwaited} onCancel={close} />}
      {heir && !outcome && (
        <CodeStep
          action="Confirm Transfer"
          failure="Failed to confirm transfer"
          confirm={confirm}
          onCancel={close}
        />
      )}
      {outcome && (
        <div className="flex flex-col gap-4">
          <Banner tone="success">{outcome}</Banner>
          <Actions>
            <Button autoFocus variant="primary" onClick={close}>
              Done
            </Button>
          </Actions>
        </div>
      )}
    </Dialog>
  );
}
