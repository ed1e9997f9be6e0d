import { keepPreviousData } from '@tanstack/react-query';
import { Store } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { HostedBrand } from '#contracts/app/operator/routes.ts';
import { StatusBadge } from '#web/features/billing/subscriptions/StatusBadge.tsx';
import { useSite } from '#web/features/platform/site/api.ts';
import { api } from '#web/lib/api.ts';
import { useApi } from '#web/lib/queries.ts';
import { useDebounced } from '#web/lib/use-debounced.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { Button } from '#web/ui/Button.tsx';
import { CARD } from '#web/ui/Card.tsx';
import { askToConfirm } from '#web/ui/confirm.ts';
import { SearchInput } from '#web/ui/Field.tsx';
import { Pagination } from '#web/ui/Pagination.tsx';
import { EmptyState, Loaded } from '#web/ui/States.tsx';
import { toastError } from '#web/ui/toast.ts';
import { perform, usePage } from './api.ts';
import { SuspensionButton } from './Suspension.tsx';

async function switchVip({ id, name, is_vip }: HostedBrand): Promise<void> {
  const action = is_vip ? 'End VIP' : 'Grant VIP';
  const effect = is_vip
    ? 'goes back to its earlier plan, or into seven days of grace'
    : 'becomes free, with no end';
  if (
    !(await askToConfirm({
      title: `${action} for ${name}?`,
      message: `Its subscription ${effect}, for every brand that it covers.`,
      action,
    }))
  )
    return;
  await perform(api('PUT /operator/vip', { body: { brand_id: id, vip: !is_vip } })).catch(toastError);
}

function BrandRow({ brand }: { brand: HostedBrand }): ReactNode {
  const billing = useSite()?.billing;
  const restore = (): Promise<void> =>
    perform(api('POST /operator/restore', { body: { brand_id: brand.id } })).catch(toastError);
  const isGone = brand.deleted_at !== null || brand.trial_status === 'hard_deleted';
  return (
    <li className="flex flex-wrap items-center gap-x-3 gap-y-2 px-4 py-3">
      <div className="min-w-0 flex-1 basis-48 wrap-anywhere">
        <bdi className="font-medium">{brand.name}</bdi>
        <p className="text-xs text-muted">
          {[`#${brand.id}`, brand.owner_name, brand.plan_name].filter(Boolean).join(' · ')}
        </p>
        {brand.suspension_reason && (
          <p className="text-xs text-danger">Suspended: {brand.suspension_reason}</p>
        )}
        {brand.look_alikes.length > 0 && (
          <p className="text-xs text-warning">
            Its name looks like {brand.look_alikes.map(({ id, name }) => `${name} (#${id})`).join(', ')}
          </p>
        )}
      </div>
      {isGone ? <Badge tone="danger">Deleted</Badge> : billing && <StatusBadge {...brand} />}
      {brand.can.restore && (
        <Button size="sm" onClick={restore}>
          Restore
        </Button>
      )}
      {!isGone && (
        <SuspensionButton
          brandId={brand.id}
          name={brand.name}
          isSuspended={brand.suspension_reason !== null}
        />
      )}
      {brand.can.vip && (
        <Button size="sm" onClick={() => switchVip(brand)}>
          {brand.is_vip ? 'End VIP' : 'Grant VIP'}
        </Button>
      )}
    </li>
  );
}

export function BrandsTab(): ReactNode {
  const paging = usePage();
  const [search, setSearch] = useState('');
  const query = useApi(
    'GET /operator/brands',
    { query: { search: useDebounced(search, 250), page: paging.page } },
    { placeholderData: keepPreviousData },
  );
  const find = (text: string): void => {
    setSearch(text);
    if (paging.page > 1) paging.onChange(1);
  };
  return (
    <>
      <SearchInput label="Search by brand, owner or number" value={search} onChange={find} />
      <Loaded query={query} failure="Failed to load the brands">
        {({ brands, pages }) =>
          brands.length === 0 ? (
            <EmptyState icon={Store} title="No brands found">
              {search ? 'Try another name.' : 'They appear here as merchants create them.'}
            </EmptyState>
          ) : (
            <>
              <ul className={`${CARD} divide-y`}>
                {brands.map((brand) => (
                  <BrandRow key={brand.id} brand={brand} />
                ))}
              </ul>
              {pages > 1 && <Pagination {...paging} pages={pages} />}
            </>
          )
        }
      </Loaded>
    </>
  );
}
