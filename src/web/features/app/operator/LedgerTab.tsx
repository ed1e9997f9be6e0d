import { useNavigate, useSearch } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { MAX_AMOUNT_L } from '#contracts/billing/terms.ts';
import { lindens } from '#contracts/platform/lindens.ts';
import { api } from '#web/lib/api.ts';
import { submitWith, textRules } from '#web/lib/forms.ts';
import { useAttempt } from '#web/lib/idempotency.ts';
import { useApi } from '#web/lib/queries.ts';
import { FormError } from '#web/ui/Banner.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { askToConfirm } from '#web/ui/confirm.ts';
import { Actions } from '#web/ui/Dialog.tsx';
import { Field, Input } from '#web/ui/Field.tsx';
import { Pagination } from '#web/ui/Pagination.tsx';
import { Loaded } from '#web/ui/States.tsx';
import { Time } from '#web/ui/Time.tsx';
import { perform } from './api.ts';
import { CorrectionButton } from './CorrectionButton.tsx';
import { usePage } from './use-page.ts';

const signed = (change: number): string => `${change < 0 ? '−' : '+'}${lindens(Math.abs(change))}`;
const NOT_AN_AMOUNT = 'Enter whole L$, such as 50 or -50';

function AdjustForm({ holder, name }: { holder: string; name: string }): ReactNode {
  const form = useForm({ defaultValues: { change_l: '', reason: '' } });
  const { errors, isSubmitting } = form.formState;
  const attempt = useAttempt();
  const submit = submitWith(form, async (values) => {
    const message = `${signed(Number(values.change_l))} for ${name}. The entry is permanent, and only another adjustment undoes it.`;
    if (!(await askToConfirm({ title: 'Adjust this balance?', message, action: 'Adjust' }))) return;
    await perform(api('POST /operator/adjustments', { body: { holder, ...values }, attempt }));
    form.reset();
  });
  return (
    <Card title="Adjust the balance">
      <form onSubmit={submit} className="flex flex-col gap-4">
        <div className="grid grid-cols-1 gap-4 sm:grid-cols-[12rem_1fr]">
          <Field label="Change in L$" hint="Negative takes L$ away." error={errors.change_l?.message}>
            <Input
              {...form.register('change_l', {
                validate: (text) => /^-?[1-9]\d*$/.test(text) || NOT_AN_AMOUNT,
              })}
            />
          </Field>
          <Field
            label="Reason"
            hint="They are told this, and read it in their history."
            error={errors.reason?.message}
          >
            <Input {...form.register('reason', textRules('Reason', 200))} />
          </Field>
        </div>
        <FormError message={errors.root?.message} />
        <Actions>
          <Button type="submit" variant="primary" busy={isSubmitting}>
            Adjust balance
          </Button>
        </Actions>
      </form>
    </Card>
  );
}

function Account({ holder }: { holder: string }): ReactNode {
  const paging = usePage();
  return (
    <Loaded
      query={useApi('GET /operator/ledger', { query: { holder, page: paging.page } }, { staleTime: 0 })}
      failure="Failed to load transactions"
    >
      {({ name, balance_l, transactions, pages }) => (
        <>
          <Card
            title={name}
            action={
              <output aria-label="Balance" className="text-xl font-semibold">
                {lindens(balance_l)}
              </output>
            }
          >
            {transactions.length === 0 && <p className="text-muted">No transactions found.</p>}
            <ul className="-my-2 divide-y empty:hidden">
              {transactions.map(({ id, description, change_l, created_at }) => (
                <li key={id} className="flex items-center justify-between gap-3 py-2">
                  <span className="min-w-0 wrap-anywhere">
                    {description}
                    <Time value={created_at} className="block text-xs text-muted" />
                  </span>
                  <span className="font-medium tabular-nums">{signed(change_l)}</span>
                </li>
              ))}
            </ul>
            {pages > 1 && <Pagination {...paging} pages={pages} />}
          </Card>
          <AdjustForm holder={holder} name={name} />
          <Card
            title="Repayment"
            description="The desk cannot pay L$ out. Once you have paid some back in-world, record that here."
            action={
              balance_l > 0 && (
                <CorrectionButton
                  label="Record a repayment"
                  title={`Record a repayment to ${name}`}
                  description={`This pays nothing. It takes what you paid in-world out of their balance of ${lindens(balance_l)}.`}
                  count={{ label: 'Amount in L$', max: Math.min(balance_l, MAX_AMOUNT_L) }}
                  send={({ count: amount_l, reason, attempt }) =>
                    api('POST /operator/repayments', { body: { holder, amount_l, reason }, attempt })
                  }
                />
              )
            }
          />
        </>
      )}
    </Loaded>
  );
}

export function LedgerTab(): ReactNode {
  const navigate = useNavigate();
  const { holder } = useSearch({ strict: false });
  const form = useForm({ values: { holder: holder ?? '' } });
  const submit = submitWith(form, (values) =>
    navigate({ to: '/operator', search: { tab: 'ledger', holder: values.holder.trim() } }),
  );
  return (
    <>
      <form onSubmit={submit}>
        <Field
          label="Avatar or brand"
          hint="An avatar's name or UUID, or a brand's number, such as #12. Payments finds a brand by name."
        >
          <div className="flex gap-2">
            <Input autoComplete="off" {...form.register('holder')} />
            <Button type="submit">Look up</Button>
          </div>
        </Field>
      </form>
      {holder && <Account key={holder} holder={holder} />}
    </>
  );
}
