import { keepPreviousData, type UseQueryResult } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import type { SelfServicePurchase } from '#contracts/commerce/redelivery/records.ts';
import { REDELIVERY_LIMITS } from '#contracts/commerce/redelivery/rules.ts';
import type { CustomerPurchase } from '#contracts/commerce/sales/records.ts';
import { SECOND } from '#contracts/platform/time.ts';
import { safeLink } from '#web/features/support/portal/api.ts';
import { errorMessage } from '#web/lib/api-error.ts';
import { api } from '#web/lib/api.ts';
import { t } from '#web/lib/messages.ts';
import { useApi, useChange } from '#web/lib/queries.ts';
import { useDebounced } from '#web/lib/use-debounced.ts';
import { Button, buttonClass } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { SearchInput } from '#web/ui/Field.tsx';
import { Loaded } from '#web/ui/States.tsx';
import { PurchaseSummary } from '../sales/PurchaseSummary.tsx';

const AT_FIRST = 3;

const isOnItsWay = ({ redelivery }: SelfServicePurchase): boolean => !!redelivery && !redelivery.ended_at;

function news(purchase: SelfServicePurchase, hasLink: boolean): string {
  const { redelivery, obstacle, is_recipient, recipient_name } = purchase;
  if (isOnItsWay(purchase))
    return is_recipient ? t('portal.askedFor') : t('portal.onceOnline', { name: recipient_name });
  const offered = is_recipient ? t('portal.offered') : t('portal.offeredTo', { name: recipient_name });
  const obstacles = {
    refunded: t('portal.wasRefunded'),
    no_item: hasLink ? '' : t('portal.noItem'),
    daily_limit: t('portal.dailyLimit', { count: REDELIVERY_LIMITS.selfServicePerDay }),
  };
  const outcome = redelivery && (redelivery.status === 'offered' ? offered : t('portal.notThrough'));
  return [outcome, obstacle && obstacles[obstacle]].filter(Boolean).join(' ');
}

interface RowProps {
  brandId: number;
  purchase: CustomerPurchase | SelfServicePurchase;
  link?: string;
  onGetHelp: (purchase: CustomerPurchase) => void;
}

function Row({ brandId, purchase, link, onGetHelp }: RowProps): ReactNode {
  const own = 'obstacle' in purchase ? purchase : undefined;
  const params = { brandId, purchaseId: purchase.id };
  const { mutate, isPending, error } = useChange(
    () =>
      api('POST /brands/:brandId/customer-purchases/:purchaseId/redeliver', {
        params,
        attempt: String(own?.redelivery?.id),
      }),
    'sales',
  );
  return (
    <li className="py-3">
      <div className="flex flex-wrap items-start gap-x-4 gap-y-2">
        <div className="flex min-w-0 flex-1 basis-56 sm:pt-2">
          <PurchaseSummary purchase={purchase} />
        </div>
        <div className="flex flex-wrap gap-2">
          {own?.obstacle === null && (
            <Button
              busy={isPending}
              disabled={isOnItsWay(own)}
              aria-label={t('portal.redeliverIt', { product: purchase.product.name })}
              onClick={() => mutate()}
            >
              {t('portal.redeliver')}
            </Button>
          )}
          {own?.obstacle === 'no_item' && link && (
            <a href={link} target="_blank" rel="noreferrer nofollow" className={buttonClass()}>
              {t('portal.fromStore')}
            </a>
          )}
          <Button
            aria-label={t('portal.getHelpWith', { product: purchase.product.name })}
            onClick={() => onGetHelp(purchase)}
          >
            {t('portal.getHelp')}
          </Button>
        </div>
      </div>
      <p
        role="status"
        className={`text-xs wrap-anywhere not-empty:mt-2 ${error ? 'text-danger' : 'text-muted'}`}
      >
        {error ? errorMessage(error, t('portal.redeliverFailed')) : own && news(own, !!link)}
      </p>
    </li>
  );
}

interface Props extends Pick<RowProps, 'brandId' | 'onGetHelp'> {
  hasSelfService: boolean;
}

/** The customer's purchases, each with Get help, and with Redeliver where the brand offers it. It shows nothing to one who has none. */
export function OwnPurchases({ brandId, hasSelfService, onGetHelp }: Props): ReactNode {
  const [typed, setTyped] = useState('');
  const [showsAll, setShowsAll] = useState(false);
  const search = useDebounced(typed.trim());
  const input = { params: { brandId }, query: { search } };
  const toRedeliver = useApi('GET /brands/:brandId/customer-redeliveries', input, {
    enabled: hasSelfService,
    placeholderData: keepPreviousData,
    refetchInterval: ({ state }) => !!state.data?.purchases.some(isOnItsWay) && 3 * SECOND,
  });
  const toRead = useApi('GET /brands/:brandId/customer-purchases', input, {
    enabled: !hasSelfService,
    placeholderData: keepPreviousData,
  });
  const query: UseQueryResult<{
    purchases: RowProps['purchase'][];
    has_more: boolean;
    redelivery_url?: string;
  }> = hasSelfService ? toRedeliver : toRead;
  if (query.isPending || (!showsAll && query.data?.purchases.length === 0)) return null;
  return (
    <Card title={t('portal.purchases')} description={hasSelfService && t('portal.purchasesNote')}>
      {showsAll && <SearchInput label={t('portal.findPurchase')} value={typed} onChange={setTyped} />}
      <Loaded query={query} failure={t('portal.purchasesFailed')}>
        {({ purchases, has_more, redelivery_url }) => (
          <>
            <ul className="-my-3 divide-y empty:hidden">
              {(showsAll ? purchases : purchases.slice(0, AT_FIRST)).map((purchase) => (
                <Row
                  key={purchase.id}
                  brandId={brandId}
                  purchase={purchase}
                  link={safeLink(redelivery_url)}
                  onGetHelp={onGetHelp}
                />
              ))}
            </ul>
            {purchases.length === 0 && <p className="text-muted">{t('portal.noPurchase')}</p>}
            {showsAll && has_more && <p className="text-xs text-muted">{t('portal.searchOlder')}</p>}
            {!showsAll && purchases.length > AT_FIRST && (
              <button type="button" className="link self-start leading-6" onClick={() => setShowsAll(true)}>
                {t('portal.showMore')}
              </button>
            )}
          </>
        )}
      </Loaded>
    </Card>
  );
}
