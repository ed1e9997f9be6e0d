import type { ReactNode } from 'react';
import type { SalesTerms } from '#contracts/billing/subscriptions/routes.ts';
import { readAmount } from '#web/features/billing/wallet/api.ts';
import { api } from '#web/lib/api.ts';
import { apiQuery, queryClient } from '#web/lib/queries.ts';
import { useUser } from '#web/lib/session.ts';
import { useSharedForm } from '#web/lib/shared-form.ts';
import { FormError } from '#web/ui/Banner.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Clashes } from '#web/ui/Clash.tsx';
import { Actions } from '#web/ui/Dialog.tsx';
import { Field, Input } from '#web/ui/Field.tsx';
import { perform } from './api.ts';

const NUMBERS = {
  trial_days: 'Trial days',
  trial_tickets: 'Trial tickets',
  discount_3_months: '% off 3 months',
  discount_6_months: '% off 6 months',
  discount_1_year: '% off 1 year',
} as const;

type Values = Record<keyof SalesTerms, string>;

const toValues = (terms: SalesTerms): Values =>
  Object.fromEntries(
    Object.entries(terms).map(([name, value]) => [name, [value].flat().join(' ')]),
  ) as Values;

/** Spaces part them, as a comma may stand inside one. */
const readButtons = (text: string): number[] => text.trim().split(/,?\s+/).map(readAmount);

export function SalesTermsForm({ saved }: { saved: SalesTerms }): ReactNode {
  const shared = useSharedForm({ saved, toValues, draftKey: `user-${useUser()?.id}:sales-terms` });
  const { form } = shared;
  const { errors, isSubmitting } = form.formState;
  const submit = shared.submitWith(async ({ values: { pay_buttons, ...typed }, previous }) => {
    const numbers = Object.fromEntries(Object.entries(typed).map(([name, text]) => [name, readAmount(text)]));
    const body = { ...saved, ...numbers, pay_buttons: readButtons(pay_buttons), previous };
    await perform(api('PUT /operator/sales-terms', { body }));
    shared.startFrom(await queryClient.fetchQuery(apiQuery('GET /subscriptions/terms')));
  });
  const numberField = (name: keyof typeof NUMBERS): ReactNode => (
    <Field key={name} label={NUMBERS[name]} error={errors[name]?.message}>
      <Input inputMode="numeric" {...form.register(name)} />
    </Field>
  );
  return (
    <Card
      title="Terms of sale"
      description="A trial that has begun keeps its terms. A smaller discount is a rise, and gets the same notice."
    >
      <form onSubmit={submit} className="flex flex-col gap-4">
        <div className="grid grid-cols-2 gap-4 sm:grid-cols-3">
          {(['trial_days', 'trial_tickets'] as const).map(numberField)}
        </div>
        <div className="grid grid-cols-2 gap-4 sm:grid-cols-3">
          {(['discount_3_months', 'discount_6_months', 'discount_1_year'] as const).map(numberField)}
        </div>
        <Field
          label="Terminal's pay buttons"
          hint="Up to four amounts in L$, with spaces between. A terminal takes them within a minute, unless its script is from release 0.1.0."
          error={errors.pay_buttons?.message}
        >
          <Input {...form.register('pay_buttons')} />
        </Field>
        <Clashes
          of={shared}
          fields={{
            discount_3_months: 'discount on 3 months',
            discount_6_months: 'discount on 6 months',
            discount_1_year: 'discount on a year',
          }}
        />
        <FormError message={errors.root?.message} />
        <Actions>
          <Button type="submit" variant="primary" busy={isSubmitting}>
            Save terms
          </Button>
        </Actions>
      </form>
    </Card>
  );
}
