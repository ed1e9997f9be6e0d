import { keepPreviousData } from '@tanstack/react-query';
import { useState, type FormEvent, type ReactNode } from 'react';
import type { SubscriptionDetail } from '#contracts/billing/subscriptions/routes.ts';
import type { BalanceSource, Period } from '#contracts/billing/terms.ts';
import { lindens } from '#contracts/platform/lindens.ts';
import { errorMessage, isUnconfirmed } from '#web/lib/api-error.ts';
import { api } from '#web/lib/api.ts';
import { useAttempt } from '#web/lib/idempotency.ts';
import { refresh, useApi, useChange } from '#web/lib/queries.ts';
import { Banner, FormError } from '#web/ui/Banner.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Actions } from '#web/ui/Dialog.tsx';
import { Field, Select } from '#web/ui/Field.tsx';
import { Skeleton } from '#web/ui/States.tsx';
import { toast } from '#web/ui/toast.ts';
import { useWallet } from '../wallet/api.ts';
import { PeriodOptions } from './PeriodOptions.tsx';
import { QuoteSummary } from './QuoteSummary.tsx';

const FAILURES = {
  subscribe: 'Subscription failed.',
  extend: 'Failed to extend subscription',
  change: 'Failed to change plan',
};

interface Props {
  subscription: SubscriptionDetail;
  tierId: number;
  /** Fixed, so that paying again after a lost answer repeats the very same call, and is charged once. */
  call: 'subscribe' | 'extend';
  onClose: () => void;
  /** Shown above the payment, such as the choice of plan. */
  children?: ReactNode;
}

function Shortfall({
  amount,
  source,
  balances,
  onSwitch,
}: {
  amount: number;
  source: BalanceSource;
  balances: Record<BalanceSource, number>;
  onSwitch: (source: BalanceSource) => void;
}): ReactNode {
  const other = source === 'brand' ? 'personal' : 'brand';
  const isEnough = balances[other] >= amount;
  const switchOver = (
    <Button size="sm" onClick={() => onSwitch(other)}>
      Use the {other} balance
    </Button>
  );
  return (
    <Banner tone="warning" action={isEnough && switchOver}>
      The {source} balance is {lindens(amount - balances[source])} short.{' '}
      {isEnough ? `The ${other} balance has enough.` : 'Top up at the payment terminal first.'}
    </Banner>
  );
}

/** Shows the server's price and dates for a choice, and pays exactly that. */
export function Checkout({ subscription, tierId, call, onClose, children }: Props): ReactNode {
  const params = { brandId: subscription.brand.id };
  const [period, setPeriod] = useState<Period>('1_month');
  const [source, setSource] = useState<BalanceSource>(call === 'extend' ? 'personal' : 'brand');
  const wallet = useWallet();
  const balances = { personal: wallet.data?.personal_balance_l ?? 0, brand: subscription.brand_balance_l };
  const quoted = useApi(
    'GET /subscriptions/:brandId/quote',
    { params, query: { tier_id: tierId, payment_period: period } },
    { staleTime: 0, gcTime: 0, placeholderData: keepPreviousData },
  );
  const quote = quoted.error ? undefined : quoted.data;

  const attempt = useAttempt();
  const pay = useChange(async () => {
    const body = { payment_period: period, balance_source: source, amount_l: quote?.amount_l };
    try {
      const { message } = await (call === 'extend'
        ? api('POST /subscriptions/:brandId/extend', { params, body, attempt })
        : api('POST /subscriptions/:brandId/subscribe', {
            params,
            body: { ...body, tier_id: tierId },
            attempt,
          }));
      toast(message);
      onClose();
    } finally {
      void refresh(['wallet', 'billing']);
    }
  });
  // A payment whose answer was lost may be what emptied the balance.
  const isShort = !isUnconfirmed(pay.error) && quote && wallet.data && balances[source] < quote.amount_l;
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    pay.mutate();
  };

  return (
    <form onSubmit={submit} className="flex flex-col gap-4">
      {children}
      <div className="grid grid-cols-[repeat(auto-fit,minmax(11rem,1fr))] gap-3">
        <Field label="Payment period">
          <Select value={period} onChange={({ target }) => setPeriod(target.value as Period)}>
            <PeriodOptions />
          </Select>
        </Field>
        <Field label="Pay from" error={wallet.error ? 'Failed to load balance' : undefined}>
          <Select value={source} onChange={({ target }) => setSource(target.value as BalanceSource)}>
            <option value="personal">Personal{wallet.data && ` (${lindens(balances.personal)})`}</option>
            <option value="brand">Brand ({lindens(balances.brand)})</option>
          </Select>
        </Field>
      </div>
      {quote ? <QuoteSummary quote={quote} /> : quoted.isPending && <Skeleton rows={2} />}
      <FormError
        message={quoted.error ? errorMessage(quoted.error, 'Failed to load the price') : undefined}
      />
      {isShort && !pay.isPending && (
        <Shortfall amount={quote.amount_l} source={source} balances={balances} onSwitch={setSource} />
      )}
      {isUnconfirmed(pay.error) && (
        <Banner tone="warning" title="Payment not confirmed">
          No answer came, so it may have gone through. Look at the subscription history, or press Pay again
          without changing anything: you are charged only once.
        </Banner>
      )}
      {pay.error && !isUnconfirmed(pay.error) && (
        <Banner tone="danger" title="Subscription Failed" onDismiss={pay.reset}>
          {errorMessage(pay.error, FAILURES[quote?.kind ?? 'subscribe'])}
        </Banner>
      )}
      <Actions>
        <Button onClick={onClose}>Cancel</Button>
        <Button
          type="submit"
          variant="primary"
          busy={pay.isPending}
          disabled={!quote || quoted.isPlaceholderData || isShort}
        >
          {quote ? `Pay ${lindens(quote.amount_l)}` : 'Pay'}
        </Button>
      </Actions>
    </form>
  );
}
