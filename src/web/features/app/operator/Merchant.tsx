import { Link } from '@tanstack/react-router';
import { ArrowLeft } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { lindens } from '#contracts/platform/lindens.ts';
import { useApi } from '#web/lib/queries.ts';
import { Avatar } from '#web/ui/Avatar.tsx';
import { Banner } from '#web/ui/Banner.tsx';
import { buttonClass } from '#web/ui/Button.tsx';
import { CARD, Stat } from '#web/ui/Card.tsx';
import { Pagination } from '#web/ui/Pagination.tsx';
import { Loaded } from '#web/ui/States.tsx';
import { Time } from '#web/ui/Time.tsx';
import { BrandRow } from './BrandRow.tsx';
import { PaymentList } from './PaymentList.tsx';

function TheirBrands({ merchantId }: { merchantId: number }): ReactNode {
  const [page, setPage] = useState(1);
  const query = useApi(
    'GET /operator/brands',
    { query: { merchant_id: merchantId, page } },
    { staleTime: 0 },
  );
  return (
    <Loaded query={query} failure="Failed to load the brands">
      {({ brands, pages }) => (
        <>
          {brands.length === 0 && <p className="text-muted">They own no brand.</p>}
          <ul aria-label="Brands" className={`${CARD} divide-y empty:hidden`}>
            {brands.map((brand) => (
              <BrandRow key={brand.id} brand={brand} inFull />
            ))}
          </ul>
          {pages > 1 && <Pagination page={page} pages={pages} onChange={setPage} />}
        </>
      )}
    </Loaded>
  );
}

/** All that the operator knows of one merchant, which is nothing of their tickets. */
export function Merchant({ merchantId }: { merchantId: number }): ReactNode {
  const query = useApi('GET /operator/merchants/:merchantId', { params: { merchantId } }, { staleTime: 0 });
  return (
    <>
      <Link
        to="/operator"
        search={{ tab: 'brands' }}
        className="flex h-8 items-center gap-1.5 self-start text-muted hover:text-ink"
      >
        <ArrowLeft />
        Back to Brands
      </Link>
      <Loaded query={query} failure="Failed to load the merchant">
        {({ name, uuid, created_at, last_seen_at, ban_reason, money }) => (
          <>
            <div className="-mt-2 flex flex-wrap items-center gap-3">
              <Avatar name={name} uuid={uuid} size="lg" />
              <div className="min-w-0 flex-1 basis-56 text-xs leading-5 wrap-anywhere text-muted">
                <h2 className="text-base font-semibold text-ink">{name}</h2>
                <p>{uuid}</p>
                <p>
                  Joined <Time value={created_at} as="date" />
                  {last_seen_at && (
                    <>
                      {' '}
                      · Last seen <Time value={last_seen_at} as="date" />
                    </>
                  )}
                </p>
              </div>
              {money && (
                <Link
                  to="/operator"
                  search={{ tab: 'ledger', holder: uuid }}
                  className={buttonClass({ size: 'sm' })}
                >
                  Adjust or repay
                </Link>
              )}
            </div>
            {ban_reason && (
              <Banner tone="danger" title="Banned">
                {ban_reason}
              </Banner>
            )}
            {money && (
              <div className="grid grid-cols-2 gap-3 sm:grid-cols-3">
                <Stat label="Topped up" value={lindens(money.top_ups_l)} />
                <Stat label="Spent on plans" value={lindens(money.sales_l)} />
                <div className="max-sm:col-span-2">
                  <Stat label="Personal balance" value={lindens(money.balance_l)} />
                </div>
              </div>
            )}
            <h3 className="-mb-2 font-semibold">Brands</h3>
            <TheirBrands merchantId={merchantId} />
            {money && (
              <>
                <h3 className="-mb-2 font-semibold">Payments</h3>
                <PaymentList filter={{ merchant_id: merchantId }} />
              </>
            )}
          </>
        )}
      </Loaded>
    </>
  );
}
