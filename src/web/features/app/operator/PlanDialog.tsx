import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import type { EditablePlan } from '#contracts/app/operator/routes.ts';
import { api } from '#web/lib/api.ts';
import { submitWith } from '#web/lib/forms.ts';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Checkbox, Field, Input, Textarea } from '#web/ui/Field.tsx';
import { FormFooter } from '#web/ui/FormFooter.tsx';
import { perform } from './api.ts';
import { toLines } from './lines.ts';

const WHOLE = { pattern: { value: /^\d+$/, message: 'Enter a whole number' } };
const NEEDED = { ...WHOLE, required: 'Enter a whole number' };

/** Without `plan`, it adds one. */
export function PlanDialog({ plan, onClose }: { plan?: EditablePlan; onClose: () => void }): ReactNode {
  const form = useForm({
    defaultValues: {
      name: plan?.name ?? '',
      description: plan?.description ?? '',
      monthly_price_l: String(plan?.monthly_price_l ?? ''),
      max_brands: String(plan?.max_brands ?? 1),
      max_tickets: String(plan?.max_tickets ?? ''),
      perks: plan?.perks.join('\n') ?? '',
      popular: plan?.popular ?? false,
      offered: plan?.offered ?? true,
    },
  });
  const { errors } = form.formState;
  const submit = submitWith(form, async (values) => {
    const body = {
      ...values,
      monthly_price_l: Number(values.monthly_price_l),
      max_brands: Number(values.max_brands),
      max_tickets: values.max_tickets === '' ? null : Number(values.max_tickets),
      perks: toLines(values.perks),
    };
    await perform(
      plan
        ? api('PUT /operator/plans/:planId', { params: { planId: plan.id }, body })
        : api('POST /operator/plans', { body }),
    );
    onClose();
  });
  return (
    <Dialog
      open
      onOpenChange={onClose}
      title={plan ? `Edit ${plan.name}` : 'Add a plan'}
      description="Time that is already paid for keeps its price."
      shape="md"
    >
      <form onSubmit={submit} className="flex flex-col gap-4">
        <Field label="Name" error={errors.name?.message}>
          <Input {...form.register('name')} />
        </Field>
        <Field label="Description" error={errors.description?.message}>
          <Input {...form.register('description')} />
        </Field>
        <div className="grid grid-cols-1 gap-4 sm:grid-cols-3">
          <Field label="L$ a month" error={errors.monthly_price_l?.message}>
            <Input
              inputMode="numeric"
              readOnly={plan?.is_vip}
              {...form.register('monthly_price_l', NEEDED)}
            />
          </Field>
          <Field label="Brands" error={errors.max_brands?.message}>
            <Input inputMode="numeric" {...form.register('max_brands', NEEDED)} />
          </Field>
          <Field label="Tickets a month" error={errors.max_tickets?.message}>
            <Input inputMode="numeric" placeholder="Unlimited" {...form.register('max_tickets', WHOLE)} />
          </Field>
        </div>
        <Field label="Selling points" hint="One to a line." error={errors.perks?.message}>
          <Textarea rows={3} {...form.register('perks')} />
        </Field>
        <div className="flex flex-wrap gap-x-6 gap-y-2">
          <Checkbox label="On sale" {...form.register('offered')} />
          <Checkbox label="Most popular" {...form.register('popular')} />
        </div>
        <FormFooter form={form} action="Save plan" onCancel={onClose} />
      </form>
    </Dialog>
  );
}
