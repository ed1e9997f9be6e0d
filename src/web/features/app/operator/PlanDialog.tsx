import type { ReactNode } from 'react';
import type { EditablePlan } from '#contracts/app/operator/routes.ts';
import { PRICE_NOTICE_DAYS } from '#contracts/billing/terms.ts';
import { api } from '#web/lib/api.ts';
import { useUser } from '#web/lib/session.ts';
import { useSharedForm } from '#web/lib/shared-form.ts';
import { Clashes } from '#web/ui/Clash.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Checkbox, Field, Input, Textarea } from '#web/ui/Field.tsx';
import { FormFooter } from '#web/ui/FormFooter.tsx';
import { perform } from './api.ts';
import { toLines } from './lines.ts';

const WHOLE = { pattern: { value: /^\d+$/, message: 'Enter a whole number' } };
const NEEDED = { ...WHOLE, required: 'Enter a whole number' };

const BLANK = {
  name: '',
  description: '',
  monthly_price_l: null,
  max_brands: 1,
  max_tickets: null,
  perks: [],
  popular: false,
  offered: true,
};

/** Without `plan`, it adds one. */
export function PlanDialog({ plan, onClose }: { plan?: EditablePlan; onClose: () => void }): ReactNode {
  const shared = useSharedForm({
    saved: plan ?? BLANK,
    toValues: (terms) => ({
      name: terms.name,
      description: terms.description,
      monthly_price_l: String(terms.monthly_price_l ?? ''),
      max_brands: String(terms.max_brands),
      max_tickets: String(terms.max_tickets ?? ''),
      perks: terms.perks.join('\n'),
      popular: terms.popular,
      offered: terms.offered,
    }),
    draftKey: `user-${useUser()?.id}:plan-${plan?.id ?? 'new'}`,
  });
  const { form } = shared;
  const discard = (): void => {
    form.reset();
    onClose();
  };
  const { errors } = form.formState;
  const submit = shared.submitWith(async ({ values, previous }) => {
    const body = {
      ...values,
      monthly_price_l: Number(values.monthly_price_l),
      max_brands: Number(values.max_brands),
      max_tickets: values.max_tickets === '' ? null : Number(values.max_tickets),
      perks: toLines(values.perks),
    };
    await perform(
      plan
        ? api('PUT /operator/plans/:planId', { params: { planId: plan.id }, body: { ...body, previous } })
        : api('POST /operator/plans', { body }),
    );
    discard();
  });
  return (
    <Dialog
      open
      onOpenChange={onClose}
      title={plan ? `Edit ${plan.name}` : 'Add a plan'}
      description={`Time that is already paid for keeps its price. Subscribers are told of a rise at once, and auto-renewal charges it after ${PRICE_NOTICE_DAYS} days.`}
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
        <Clashes
          of={shared}
          fields={{
            monthly_price_l: 'price',
            max_brands: 'number of brands',
            max_tickets: 'number of tickets',
            perks: ['selling points', 'prose'],
          }}
        />
        <FormFooter form={form} action="Save plan" onCancel={discard} />
      </form>
    </Dialog>
  );
}
