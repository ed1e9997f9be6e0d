import type { ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import type { Brand } from '#contracts/brands/brand/routes.ts';
import { ApiError, errorMessage, isUnconfirmed } from '#web/lib/api-error.ts';
import { api } from '#web/lib/api.ts';
import { submitWith } from '#web/lib/forms.ts';
import { useAttempt } from '#web/lib/idempotency.ts';
import { refresh } from '#web/lib/queries.ts';
import { FormError } from '#web/ui/Banner.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Actions } from '#web/ui/Dialog.tsx';
import { Field, Input, Select } from '#web/ui/Field.tsx';
import { toast } from '#web/ui/toast.ts';
import { amountRules, readAmount } from './api.ts';

interface Props {
  /** Those that the user may pay into. With only one, there is nothing to choose. */
  brands: Brand[];
  /** Makes it a dialog's form for one brand, which closes when it is done. */
  onClose?: () => void;
}

function failed(error: unknown): never {
  const status = error instanceof ApiError ? error.status : 0;
  if (isUnconfirmed(error))
    throw new ApiError(status, {
      error:
        'No answer came, so the transfer may have gone through. Send the same again to find out: the L$ move only once.',
    });
  const reason = errorMessage(error, `Transfer failed with status ${status}`);
  throw new ApiError(status, { error: `Transfer failed: ${reason}` });
}

export function TransferForm({ brands, onClose }: Props): ReactNode {
  const form = useForm({
    defaultValues: {
      brand_id: brands.length === 1 ? String(brands[0]?.id) : '',
      direction: 'to_brand',
      amount_l: '',
    },
  });
  const { errors, isSubmitting } = form.formState;
  const brandId = Number(useWatch({ control: form.control, name: 'brand_id' }));
  const mayWithdraw = brands.find(({ id }) => id === brandId)?.can.own ?? true;
  const invalid = onClose ? 'Please enter a valid amount' : 'Please select a brand and enter a valid amount';

  const attempt = useAttempt();
  const submit = submitWith(form, async (values) => {
    const direction = values.direction === 'to_personal' ? 'to_personal' : 'to_brand';
    const body = { brand_id: brandId, amount_l: readAmount(values.amount_l), direction } as const;
    const { message } = await api('POST /wallet/transfer', { body, attempt }).catch(failed);
    form.setValue('amount_l', '');
    await refresh(['wallet', 'billing']);
    toast(message);
    onClose?.();
  });

  return (
    <form noValidate onSubmit={submit} className="flex flex-col gap-4">
      <div className="grid grid-cols-[repeat(auto-fit,minmax(11rem,1fr))] gap-3">
        {!onClose && (
          <Field label="Brand" error={errors.brand_id?.message}>
            <Select {...form.register('brand_id', { required: invalid })}>
              <option value="">Select a brand</option>
              {brands.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </Select>
          </Field>
        )}
        <Field
          label="Direction"
          hint={!mayWithdraw && "L$ that you pay in become the owner's. Only the owner can withdraw."}
        >
          <Select {...form.register('direction')}>
            <option value="to_brand">Personal to brand</option>
            <option value="to_personal" disabled={!mayWithdraw}>
              Brand to personal
            </option>
          </Select>
        </Field>
        <Field label="Amount (L$)" error={errors.amount_l?.message}>
          <Input
            inputMode="numeric"
            autoComplete="off"
            {...form.register('amount_l', amountRules(invalid))}
          />
        </Field>
      </div>
      <FormError message={errors.root?.message} />
      <Actions>
        {onClose && <Button onClick={onClose}>Cancel</Button>}
        <Button type="submit" variant="primary" busy={isSubmitting}>
          Transfer
        </Button>
      </Actions>
    </form>
  );
}
