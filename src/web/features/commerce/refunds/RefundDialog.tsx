import { useState, type ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { METHOD_LABELS, REFUND_METHODS, type RefundMethod } from '#contracts/commerce/refunds/rules.ts';
import type { Purchase, TicketPurchases } from '#contracts/commerce/sales/records.ts';
import { lindens } from '#contracts/platform/lindens.ts';
import type { Ticket } from '#contracts/support/tickets/records.ts';
import { paramsOf } from '#web/features/support/tickets/api.ts';
import { api } from '#web/lib/api.ts';
import { submitWith } from '#web/lib/forms.ts';
import { useAttempt } from '#web/lib/idempotency.ts';
import { refresh } from '#web/lib/queries.ts';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Field, Input, Select } from '#web/ui/Field.tsx';
import { FormFooter } from '#web/ui/FormFooter.tsx';
import { Loaded } from '#web/ui/States.tsx';
import { toast } from '#web/ui/toast.ts';
import { PurchaseChoice } from '../sales/PurchaseChoice.tsx';
import { useTicketRefunds, type TicketRefunds } from './api.ts';

interface Props {
  ticket: Ticket;
  bought: TicketPurchases;
  /** Without one, the likeliest is chosen. */
  purchase?: Purchase;
  onClose: () => void;
}

function leftOf(purchase: Purchase | undefined, { refunds }: TicketRefunds): number {
  if (!purchase) return 0;
  const asked = refunds.filter(
    ({ purchase_id, status }) => purchase_id === purchase.id && status === 'requested',
  );
  return Math.max(
    0,
    asked.reduce((left, { amount_l }) => left - amount_l, purchase.price_l - purchase.refunded_l),
  );
}

/** The ticket's own, else a duplicate. One that is refunded already stays chosen, so that its twin is not refunded by habit. */
function likeliest({ purchases, purchase_id }: TicketPurchases): Purchase | undefined {
  const paid = purchases.filter(({ price_l }) => price_l > 0);
  return (
    paid.find(({ id }) => id === purchase_id) ?? paid.find(({ is_duplicate }) => is_duplicate) ?? paid[0]
  );
}

function RefundForm({
  ticket,
  bought,
  purchase,
  onClose,
  known,
}: Props & { known: TicketRefunds }): ReactNode {
  const [chosen, setChosen] = useState(purchase ?? likeliest(bought));
  const left = leftOf(bought.purchases.find(({ id }) => id === chosen?.id) ?? chosen, known);
  const form = useForm<{ amount_l: string; method: RefundMethod }>({
    defaultValues: { amount_l: String(left), method: known.has_box ? 'box' : 'by_hand' },
  });
  const [amount, method] = useWatch({ control: form.control, name: ['amount_l', 'method'] });
  const isAtOnce = known.may_approve || Number(amount) <= known.allowance_l;
  const attempt = useAttempt();
  const submit = submitWith(form, async (values) => {
    if (!chosen) return;
    const body = { ...values, purchase_id: chosen.id, approve: known.may_approve };
    const { message } = await api('POST /brands/:brandId/tickets/:ticketId/refunds', {
      params: paramsOf(ticket),
      body,
      attempt,
    });
    await refresh(['ticket', 'refunds']);
    toast(message);
    onClose();
  });
  const choose = (next: Purchase): void => {
    setChosen(next);
    form.setValue('amount_l', String(leftOf(next, known)), { shouldValidate: form.formState.isSubmitted });
  };
  const hint =
    left > 0
      ? `Up to ${lindens(left)}, to ${chosen?.payer_name}, who paid.`
      : 'Nothing of this purchase is left to refund.';
  return (
    <form onSubmit={submit} className="flex flex-col gap-4">
      <PurchaseChoice ticket={ticket} bought={bought} value={chosen} onChange={choose} />
      <Field label="Amount in L$" hint={hint} error={form.formState.errors.amount_l?.message}>
        <Input
          autoFocus
          inputMode="numeric"
          autoComplete="off"
          {...form.register('amount_l', { required: 'Amount is required' })}
        />
      </Field>
      <Field
        label="How"
        hint={
          method === 'box'
            ? undefined
            : 'The desk pays nothing. It records this, and may tell the customer so.'
        }
      >
        <Select {...form.register('method')}>
          {REFUND_METHODS.filter((each) => each !== 'box' || known.has_box).map((each) => (
            <option key={each} value={each}>
              {METHOD_LABELS[each]}
            </option>
          ))}
        </Select>
      </Field>
      <p className="text-xs text-muted">
        CasperVend sometimes refunds a failed delivery by itself, and the desk does not hear of that. Check
        there first.
      </p>
      <FormFooter
        form={form}
        action={
          !isAtOnce && left > 0 ? 'Ask for approval' : method === 'box' ? 'Refund' : 'Record the refund'
        }
        disabled={left === 0}
        onCancel={onClose}
      />
    </form>
  );
}

export default function RefundDialog(props: Props): ReactNode {
  const query = useTicketRefunds(props.ticket);
  return (
    <Dialog open onOpenChange={props.onClose} title="Refund a purchase" focusOn="[name=amount_l]">
      <Loaded query={query} failure="Failed to load the ticket's refunds">
        {(known) => <RefundForm {...props} known={known} />}
      </Loaded>
    </Dialog>
  );
}
