import { keepPreviousData } from '@tanstack/react-query';
import { clsx } from 'clsx';
import { ReceiptText } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { TRANSACTION_STATUSES, TRANSACTION_TYPES } from '#contracts/billing/terms.ts';
import type { Transaction } from '#contracts/billing/wallet/routes.ts';
import { lindens } from '#contracts/platform/lindens.ts';
import { plural } from '#contracts/platform/text.ts';
import { useApi } from '#web/lib/queries.ts';
import { useDebounced } from '#web/lib/use-debounced.ts';
import { Dialog } from '#web/ui/Dialog.tsx';
import { SearchInput, Select } from '#web/ui/Field.tsx';
import { Pagination } from '#web/ui/Pagination.tsx';
import { EmptyState, Loaded } from '#web/ui/States.tsx';
import { Time } from '#web/ui/Time.tsx';

const PAGE_SIZE = 10;
const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

function Row({ transaction }: { transaction: Transaction }): ReactNode {
  const { description, brand_name, amount_l, change_l, transaction_type, status, created_at } = transaction;
  const sign = change_l === 0 ? '' : change_l > 0 ? '+' : '−';
  return (
    <li className="flex items-start gap-3 py-2.5">
      <div className="min-w-0 flex-1 wrap-anywhere">
        <p className="font-medium">{description}</p>
        <p className="text-xs text-muted">
          <Time value={created_at} /> · {capitalised(transaction_type)} · {capitalised(status)}
          {transaction_type === 'payment' && brand_name && (
            <>
              {' '}
              · <bdi>{brand_name}</bdi>
            </>
          )}
        </p>
      </div>
      <div className="text-end">
        <p className={clsx('font-medium tabular-nums', change_l > 0 && 'text-success')}>
          {sign + lindens(amount_l)}
        </p>
        {change_l === 0 && <p className="text-xs text-muted">Brand balance</p>}
      </div>
    </li>
  );
}

interface FilterProps<Value> {
  label: string;
  all: string;
  values: readonly Value[];
  onChange: (value: Value | undefined) => void;
}

function Filter<Value extends string>({ label, all, values, onChange }: FilterProps<Value>): ReactNode {
  return (
    <Select
      aria-label={label}
      className="flex-1 basis-32"
      onChange={({ target }) => onChange(values.find((value) => value === target.value))}
    >
      <option value="">{all}</option>
      {values.map((value) => (
        <option key={value} value={value}>
          {capitalised(value)}
        </option>
      ))}
    </Select>
  );
}

interface View {
  search: string;
  type?: Transaction['transaction_type'];
  status?: Transaction['status'];
  page: number;
}

export function HistoryDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [view, setView] = useState<View>({ search: '', page: 1 });
  const change = (changes: Partial<View>): void => setView({ ...view, page: 1, ...changes });
  const { type, status, page } = view;
  const search = useDebounced(view.search);
  const query = useApi(
    'GET /wallet/transaction-history',
    { query: { search, type, status, limit: PAGE_SIZE, offset: (page - 1) * PAGE_SIZE } },
    { placeholderData: keepPreviousData, staleTime: 0 },
  );
  return (
    <Dialog
      open
      onOpenChange={onClose}
      shape="md"
      title="Transaction History"
      description="Yours, and those of the brands that you own."
    >
      <div className="flex flex-wrap gap-2">
        <SearchInput
          label="Search transactions"
          className="flex-2 basis-48"
          value={view.search}
          onChange={(text) => change({ search: text })}
        />
        <Filter
          label="Type"
          all="All types"
          values={TRANSACTION_TYPES}
          onChange={(value) => change({ type: value })}
        />
        <Filter
          label="Status"
          all="All statuses"
          values={TRANSACTION_STATUSES}
          onChange={(value) => change({ status: value })}
        />
      </div>
      <div className="mt-2 flex min-h-72 shrink-0 flex-col gap-2">
        <Loaded query={query} failure="Failed to load transactions">
          {({ transactions, pagination: { total } }) =>
            total === 0 ? (
              <EmptyState icon={ReceiptText} title="No transactions found." />
            ) : (
              <>
                <ul className="flex-1 divide-y">
                  {transactions.map((transaction) => (
                    <Row key={transaction.id} transaction={transaction} />
                  ))}
                </ul>
                <Pagination
                  page={page}
                  pages={Math.ceil(total / PAGE_SIZE)}
                  numbers={5}
                  summary={plural(total, 'transaction')}
                  onChange={(number) => change({ page: number })}
                />
              </>
            )
          }
        </Loaded>
      </div>
    </Dialog>
  );
}
