import { keepPreviousData } from '@tanstack/react-query';
import { clsx } from 'clsx';
import { Receipt } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Payment } from '#contracts/app/operator/business-routes.ts';
import type { Wire } from '#contracts/index.ts';
import { lindens } from '#contracts/platform/lindens.ts';
import { plural } from '#contracts/platform/text.ts';
import { api } from '#web/lib/api.ts';
import { useApi } from '#web/lib/queries.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { CARD } from '#web/ui/Card.tsx';
import { Pagination } from '#web/ui/Pagination.tsx';
import { EmptyState, Loaded } from '#web/ui/States.tsx';
import { Time } from '#web/ui/Time.tsx';
import { CorrectionButton } from './CorrectionButton.tsx';
import { MerchantLink } from './MerchantLink.tsx';
import { usePage } from './use-page.ts';

export type PaymentQuery = Wire<'GET /operator/payments.csv', 'query'>;

function PaymentRow({ payment }: { payment: Payment }): ReactNode {
  const { id, kind, amount_l, description, brand_name, is_reversed } = payment;
  const avatar = payment.avatar_name ?? payment.avatar_uuid;
  return (
    <li className="flex items-center gap-3 px-4 py-3">
      <div className="min-w-0 flex-1 wrap-anywhere">
        <p className="font-medium">{description}</p>
        <p className="mt-0.5 text-xs leading-5 text-muted">
          <MerchantLink id={payment.merchant_id}>{brand_name ?? avatar}</MerchantLink>
          {brand_name && avatar && (
            <>
              {' '}
              · <bdi>{avatar}</bdi>
            </>
          )}{' '}
          · <Time value={payment.created_at} className="whitespace-nowrap" />
        </p>
      </div>
      <div className="flex items-end gap-x-4 gap-y-1.5 max-sm:flex-col sm:flex-row-reverse sm:items-center">
        <p
          className={clsx(
            'text-end font-medium tabular-nums sm:min-w-16',
            is_reversed && 'text-muted line-through',
          )}
        >
          {lindens(kind === 'adjustment' && payment.is_debit ? -amount_l : amount_l)}
        </p>
        {is_reversed && <Badge>Reversed</Badge>}
        {payment.can_reverse && (
          <CorrectionButton
            label="Reverse"
            danger
            title={`Reverse ${brand_name}'s purchase?`}
            description={`${description}. All ${lindens(amount_l)} go back to the balance that paid. The time that is left of it is taken back, and auto-renewal goes off.`}
            send={({ reason, attempt }) =>
              api('POST /operator/payments/:paymentId/reversal', {
                params: { paymentId: id },
                body: { reason },
                attempt,
              })
            }
          />
        )}
      </div>
    </li>
  );
}

export function PaymentList({ filter }: { filter: PaymentQuery }): ReactNode {
  const paging = usePage();
  const query = useApi(
    'GET /operator/payments',
    { query: { ...filter, page: paging.page } },
    { staleTime: 0, placeholderData: keepPreviousData },
  );
  const isSearch = [filter.search, filter.kind, filter.from, filter.to].some(Boolean);
  return (
    <Loaded query={query} failure="Failed to load the payments">
      {({ payments, total, pages }) =>
        total === 0 ? (
          <EmptyState icon={Receipt} title="No payments found">
            {isSearch ? 'Try another name, or other days.' : 'Top-ups and purchases appear here.'}
          </EmptyState>
        ) : (
          <>
            <ul aria-label="Payments" className={`${CARD} divide-y empty:hidden`}>
              {payments.map((payment) => (
                <PaymentRow key={payment.id} payment={payment} />
              ))}
            </ul>
            {(pages > 1 || paging.page > 1) && (
              <Pagination
                {...paging}
                pages={pages}
                summary={`${plural(total, 'payment')} · Page ${paging.page} of ${pages}`}
              />
            )}
          </>
        )
      }
    </Loaded>
  );
}
