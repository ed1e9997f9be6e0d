import { useState, type ReactNode } from 'react';
import type { SubscriptionDetail } from '#contracts/billing/subscriptions/routes.ts';
import { periodLabel, PRICE_NOTICE_DAYS, type Period } from '#contracts/billing/terms.ts';
import { lindens } from '#contracts/platform/lindens.ts';
import { errorMessage } from '#web/lib/api-error.ts';
import { api } from '#web/lib/api.ts';
import { refresh, useChange } from '#web/lib/queries.ts';
import { FormError } from '#web/ui/Banner.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Actions, Dialog } from '#web/ui/Dialog.tsx';
import { Field, Select } from '#web/ui/Field.tsx';
import { Switch } from '#web/ui/Switch.tsx';
import { toast } from '#web/ui/toast.ts';
import { PeriodOptions } from './PeriodOptions.tsx';

export function RenewalDialog({
  subscription,
  onClose,
}: {
  subscription: SubscriptionDetail;
  onClose: () => void;
}): ReactNode {
  const { brand, covered_brands, renewal_prices } = subscription;
  const [period, setPeriod] = useState(subscription.payment_period ?? '1_month');
  const price = lindens(renewal_prices?.[period] ?? 0);
  const [renews, setRenews] = useState(brand.auto_renewal_enabled);
  const [payer, setPayer] = useState(covered_brands.find(({ is_paying }) => is_paying)?.id);
  const save = useChange(async () => {
    const body = { auto_renewal_enabled: renews, paying_brand_id: payer, payment_period: period };
    const { message } = await api('PUT /subscriptions/:brandId/settings', {
      params: { brandId: brand.id },
      body,
    });
    await refresh(['wallet', 'billing']);
    toast(message);
    onClose();
  });
  return (
    <Dialog open onOpenChange={onClose} title="Subscription Settings">
      <div className="flex flex-col gap-4">
        <Switch
          label="Auto-renewal"
          description={`A day before the plan ends, buy another ${periodLabel(period)} from the brand balance, for ${price}. A higher price is charged only ${PRICE_NOTICE_DAYS} days after we tell the owner of it. If the balance is short, we tell you and keep trying through the grace period.`}
          checked={renews}
          onChange={setRenews}
        />
        <Field label="Renewal period" hint="Extending the plan by hand does not change it.">
          <Select value={period} onChange={({ target }) => setPeriod(target.value as Period)}>
            <PeriodOptions />
          </Select>
        </Field>
        {covered_brands.length > 1 && (
          <Field label="Paying brand" hint="Renewals come from its balance.">
            <Select value={payer} onChange={({ target }) => setPayer(Number(target.value))}>
              {covered_brands.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </Select>
          </Field>
        )}
        <FormError
          message={save.error ? errorMessage(save.error, 'Failed to save subscription settings') : undefined}
        />
        <Actions>
          <Button onClick={onClose}>Cancel</Button>
          <Button variant="primary" busy={save.isPending} onClick={() => save.mutate()}>
            Save
          </Button>
        </Actions>
      </div>
    </Dialog>
  );
}
