import { useNavigate, useRouter, useSearch } from '@tanstack/react-router';
import { Download } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { ENTRY_KINDS, type EntryKind } from '#contracts/billing/terms.ts';
import { useChange } from '#web/lib/queries.ts';
import { saveFile } from '#web/lib/save-file.ts';
import { useDebounced } from '#web/lib/use-debounced.ts';
import { Button } from '#web/ui/Button.tsx';
import { Field, Input, SearchInput, Select } from '#web/ui/Field.tsx';
import { toastError } from '#web/ui/toast.ts';
import { PaymentList } from './PaymentList.tsx';

const KINDS: Record<EntryKind, string> = {
  topup: 'Top-ups',
  personal_to_brand: 'Paid into a brand',
  brand_to_personal: 'Taken out of a brand',
  subscription: 'Purchases',
  renewal: 'Renewals',
  adjustment: 'Adjustments',
  reversal: 'Reversals',
  repayment: 'Repayments',
};

type Typed = Record<'search' | 'from' | 'to', string>;

const textIn = ({ search = '', from = '', to = '' }: Partial<Typed>): Typed => ({ search, from, to });

export function PaymentsTab(): ReactNode {
  const navigate = useNavigate();
  const address = useSearch({ strict: false });
  // The address follows a moment later, which is too late for a control that is being typed in.
  const [typed, setTyped] = useState(textIn(address));
  const { history } = useRouter();
  // Typing replaces the address. Any other move, such as by the menu or Back, brings its own filter.
  useEffect(
    () =>
      history.subscribe(({ action, location }) => {
        if (action.type !== 'REPLACE')
          setTyped(textIn(Object.fromEntries(new URLSearchParams(location.search))));
      }),
    [history],
  );
  const kind = ENTRY_KINDS.find((each) => each === address.kind) ?? '';
  const filter = { ...useDebounced(typed, 250), kind } as const;
  const change = (changes: Record<string, string>): void => {
    const { kind: chosen = kind, ...text } = changes;
    const next = { ...typed, ...text };
    setTyped(next);
    const given = Object.entries({ ...next, kind: chosen }).filter(([, value]) => value);
    void navigate({
      to: '/operator',
      search: { tab: 'payments', ...Object.fromEntries(given) },
      replace: true,
    });
  };
  const download = useChange(() =>
    saveFile(
      `/operator/payments.csv?${new URLSearchParams({ ...typed, kind }).toString()}`,
      'payments.csv',
    ).catch((error: unknown) => toastError(error, 'Failed to export the payments')),
  );
  return (
    <>
      <div className="flex gap-2">
        <SearchInput
          className="flex-1"
          label="Brand, avatar or receipt"
          value={typed.search}
          onChange={(search) => change({ search })}
        />
        <Button icon={Download} busy={download.isPending} onClick={() => download.mutate()}>
          CSV
        </Button>
      </div>
      <div className="-mt-1 grid grid-cols-2 gap-3 sm:grid-cols-3">
        <Field label="Kind" className="max-sm:col-span-2">
          <Select value={kind} onChange={({ target }) => change({ kind: target.value })}>
            <option value="">All kinds</option>
            {ENTRY_KINDS.map((each) => (
              <option key={each} value={each}>
                {KINDS[each]}
              </option>
            ))}
          </Select>
        </Field>
        <Field label="From (UTC)">
          <Input type="date" value={typed.from} onChange={({ target }) => change({ from: target.value })} />
        </Field>
        <Field label="To (UTC)">
          <Input type="date" value={typed.to} onChange={({ target }) => change({ to: target.value })} />
        </Field>
      </div>
      <PaymentList filter={filter} />
    </>
  );
}
