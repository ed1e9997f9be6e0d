import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { LIMITS } from '#contracts/platform/limits.ts';
import { api } from '#web/lib/api.ts';
import { submitWith, textRules, useFormDraft } from '#web/lib/forms.ts';
import { refresh, useApi } from '#web/lib/queries.ts';
import { isNewUser, useUser } from '#web/lib/session.ts';
import { Banner, FormError } from '#web/ui/Banner.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Actions, Dialog } from '#web/ui/Dialog.tsx';
import { Counter, Field, Input, Textarea } from '#web/ui/Field.tsx';
import { toast } from '#web/ui/toast.ts';

export function CreateBrandDialog({
  open,
  onOpenChange,
}: {
  open: boolean;
  onOpenChange: (open: boolean) => void;
}): ReactNode {
  const navigate = useNavigate();
  const form = useForm({ defaultValues: { name: '', description: '' } });
  useFormDraft(form, `user-${useUser()?.id}:new-brand`);
  const { errors, isSubmitting } = form.formState;
  const description = useWatch({ control: form.control, name: 'description' });
  const offer = useApi('GET /trials/user/can-create', {}, { enabled: open, staleTime: 0 }).data;

  const submit = submitWith(
    form,
    async (body) => {
      const { brand, message } = await api('POST /brands', { body });
      isNewUser.set(null);
      form.reset();
      await refresh('brand');
      toast(message);
      await navigate({ to: '/dashboard/brands/$brandId', params: { brandId: brand.id } });
    },
    ['Failed to create brand', 'Network error creating brand'],
  );

  return (
    <Dialog
      open={open}
      onOpenChange={onOpenChange}
      title="Create a New Brand"
      description="Customers see this name on your portal and in every message."
    >
      <form onSubmit={submit} className="flex flex-col gap-4">
        {offer?.reason && <Banner tone="warning">{offer.reason}</Banner>}
        {offer?.cover === 'none' && (
          <Banner>You have had your free trial, so this brand takes tickets once you subscribe.</Banner>
        )}
        <Field label="Brand name" error={errors.name?.message}>
          <Input autoComplete="off" {...form.register('name', textRules('Brand name', LIMITS.brandName))} />
        </Field>
        <Field
          label="Description"
          hint="Optional. A line about what you sell."
          error={errors.description?.message}
          aside={<Counter text={description} max={LIMITS.brandDescription} />}
        >
          <Textarea
            rows={3}
            {...form.register(
              'description',
              textRules('Description', LIMITS.brandDescription, { required: false }),
            )}
          />
        </Field>
        <FormError message={errors.root?.message} />
        <Actions>
          <Button onClick={() => onOpenChange(false)}>Cancel</Button>
          <Button type="submit" variant="primary" busy={isSubmitting} disabled={offer?.canCreate === false}>
            Create Brand
          </Button>
        </Actions>
      </form>
    </Dialog>
  );
}
