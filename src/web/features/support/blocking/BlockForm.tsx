import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { LIMITS } from '#contracts/platform/limits.ts';
import { BLOCK_REASON_LIMIT } from '#contracts/support/blocking/rules.ts';
import { useDraftKey } from '#web/features/brands/brand/draft-key.ts';
import { api } from '#web/lib/api.ts';
import { submitWith, textRules, useFormDraft } from '#web/lib/forms.ts';
import { refresh } from '#web/lib/queries.ts';
import { FormError } from '#web/ui/Banner.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Actions } from '#web/ui/Dialog.tsx';
import { Field, Input } from '#web/ui/Field.tsx';
import { toast } from '#web/ui/toast.ts';

interface Props {
  brandId: number;
  /** Without it, the form asks whom to block. */
  uuid?: string;
  onDone: () => void;
}

export function BlockForm({ brandId, uuid, onDone }: Props): ReactNode {
  const form = useForm({ defaultValues: { customer_uuid: uuid ?? '', reason: '' } });
  useFormDraft(form, useDraftKey(`block-${uuid ?? 'new'}`));
  const { errors, isSubmitting } = form.formState;
  const submit = submitWith(
    form,
    async (body) => {
      const { message } = await api('POST /brands/:brandId/blocks', { params: { brandId }, body });
      await refresh(['blocks', 'ticket']);
      toast(message);
      form.reset();
      onDone();
    },
    'Failed to block',
  );
  return (
    <form onSubmit={submit} className="flex flex-col gap-4">
      <p className="text-muted">
        A blocked avatar can still read their tickets, but cannot open one, reply or rate.
      </p>
      {!uuid && (
        <Field label="Avatar name or UUID" error={errors.customer_uuid?.message}>
          <Input
            autoComplete="off"
            {...form.register('customer_uuid', textRules('Avatar', LIMITS.avatarName))}
          />
        </Field>
      )}
      <Field label="Reason (optional)" hint="Only your team sees it." error={errors.reason?.message}>
        <Input
          autoComplete="off"
          {...form.register('reason', textRules('Reason', BLOCK_REASON_LIMIT, { required: false }))}
        />
      </Field>
      <FormError message={errors.root?.message ?? (uuid && errors.customer_uuid?.message)} />
      <Actions>
        <Button onClick={onDone}>Cancel</Button>
        <Button type="submit" variant="danger" busy={isSubmitting}>
          Block
        </Button>
      </Actions>
    </form>
  );
}
