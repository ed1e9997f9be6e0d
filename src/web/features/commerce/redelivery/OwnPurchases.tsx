import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import type { SelfServicePurchase } from '#contracts/commerce/redelivery/records.ts';
import { REDELIVERY_LIMITS } from '#contracts/commerce/redelivery/rules.ts';
import { SECOND } from '#contracts/platform/time.ts';
import { safeLink } from '#web/features/support/portal/api.ts';
import { errorMessage } from '#web/lib/api-error.ts';
import { api } from '#web/lib/api.ts';
import { useApi, useChange } from '#web/lib/queries.ts';
import { useDebounced } from '#web/lib/use-debounced.ts';
import { Button, buttonClass } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { SearchInput } from '#web/ui/Field.tsx';
import { Loaded } from '#web/ui/States.tsx';
import { SEARCH_PAUSE_MS } from '../sales/api.ts';
import { PurchaseSummary } from '../sales/PurchaseSummary.tsx';

const AT_FIRST = 3;

const isOnItsWay = ({ redelivery }: SelfServicePurchase): boolean => !!redelivery && !redelivery.ended_at;

function news(purchase: SelfServicePurchase, hasLink: boolean): string {
  const { redelivery, obstacle, is_recipient, recipient_name } = purchase;
  if (isOnItsWay(purchase))
    return is_recipient
      ? 'Asked for. Watch for the offer in-world.'
      : `It will be offered once ${recipient_name} is online.`;
  const offered = is_recipient
    ? 'Offered in-world. Accept it there, and look in your Objects folder. Do Not Disturb declines it.'
    : `Offered to ${recipient_name}.`;
  const obstacles = {
    refunded: 'It was refunded, so it cannot be redelivered.',
    no_item: hasLink ? '' : 'For this one, please send us a message below.',
    daily_limit: `It can be redelivered ${REDELIVERY_LIMITS.selfServicePerDay} times a day, so try again tomorrow.`,
  };
  const outcome =
    redelivery && (redelivery.status === 'offered' ? offered : 'The last redelivery did not go through.');
  return [outcome, obstacle && obstacles[obstacle]].filter(Boolean).join(' ');
}

function Row({
  brandId,
  purchase,
  link,
}: {
  brandId: number;
  purchase: SelfServicePurchase;
  link?: string;
}): ReactNode {
  const params = { brandId, purchaseId: purchase.id };
  const { mutate, isPending, error } = useChange(
    () =>
      api('POST /brands/:brandId/customer-purchases/:purchaseId/redeliver', {
        params,
        attempt: String(purchase.redelivery?.id),
      }),
    'sales',
  );
  return (
    <li className="py-3">
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <div className="flex min-w-0 flex-1 basis-56">
          <PurchaseSummary purchase={purchase} />
        </div>
        {purchase.obstacle === null && (
          <Button
            busy={isPending}
            disabled={isOnItsWay(purchase)}
            aria-label={`Redeliver ${purchase.product.name}`}
            onClick={() => mutate()}
          >
            Redeliver
          </Button>
        )}
        {purchase.obstacle === 'no_item' && link && (
          <a href={link} target="_blank" rel="noreferrer nofollow" className={buttonClass()}>
            Get it from the store
          </a>
        )}
      </div>
      <p
        role="status"
        className={`text-xs wrap-anywhere not-empty:mt-2 ${error ? 'text-danger' : 'text-muted'}`}
      >
        {error ? errorMessage(error, 'Failed to redeliver.') : news(purchase, !!link)}
      </p>
    </li>
  );
}

/** The customer's purchases, each with Redeliver. It shows nothing to one who has none. */
export default function OwnPurchases({ brandId }: { brandId: number }): ReactNode {
  const [typed, setTyped] = useState('');
  const [showsAll, setShowsAll] = useState(false);
  const search = useDebounced(typed.trim(), SEARCH_PAUSE_MS);
  const query = useApi(
    'GET /brands/:brandId/customer-redeliveries',
    { params: { brandId }, query: { search } },
    {
      placeholderData: keepPreviousData,
      refetchInterval: ({ state }) => !!state.data?.purchases.some(isOnItsWay) && 3 * SECOND,
    },
  );
  if (query.isPending || (!showsAll && query.data?.purchases.length === 0)) return null;
  return (
    <Card title="Your purchases" description="Lost something, or it never came? Have it offered again.">
      {showsAll && <SearchInput label="Find a purchase" value={typed} onChange={setTyped} />}
      <Loaded query={query} failure="Failed to load your purchases">
        {({ purchases, has_more, redelivery_url }) => (
          <>
            <ul className="-my-3 divide-y empty:hidden">
              {(showsAll ? purchases : purchases.slice(0, AT_FIRST)).map((purchase) => (
                <Row
                  key={purchase.id}
                  brandId={brandId}
                  purchase={purchase}
                  link={safeLink(redelivery_url)}
                />
              ))}
            </ul>
            {purchases.length === 0 && <p className="text-muted">No purchase matches.</p>}
            {showsAll && has_more && <p className="text-xs text-muted">Search to find an older one.</p>}
            {!showsAll && purchases.length > AT_FIRST && (
              <button type="button" className="link self-start leading-6" onClick={() => setShowsAll(true)}>
                Show more
              </button>
            )}
          </>
        )}
      </Loaded>
    </Card>
  );
}
