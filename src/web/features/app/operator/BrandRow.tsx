import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { HostedBrand } from '#contracts/app/operator/routes.ts';
import { lindens } from '#contracts/platform/lindens.ts';
import { StatusBadge } from '#web/features/billing/subscriptions/StatusBadge.tsx';
import { useIsBilled } from '#web/features/billing/wallet/api.ts';
import { FIGURE_LINK } from '#web/features/support/insights/FigureTable.tsx';
import { api } from '#web/lib/api.ts';
import { act } from '#web/ui/act.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Time } from '#web/ui/Time.tsx';
import { CorrectionButton } from './CorrectionButton.tsx';
import { MerchantLink } from './MerchantLink.tsx';
import { SuspensionButton } from './Suspension.tsx';
import { TransferButton } from './TransferButton.tsx';

function switchVip({ id, name, is_vip }: HostedBrand): Promise<void> {
  const action = is_vip ? 'End VIP' : 'Grant VIP';
  const effect = is_vip
    ? 'goes back to its earlier plan, or into seven days of grace'
    : 'becomes free, with no end';
  return act({
    question: {
      title: `${action} for ${name}?`,
      message: `Its subscription ${effect}, for every brand that it covers.`,
      action,
    },
    call: () => api('PUT /operator/vip', { body: { brand_id: id, vip: !is_vip } }),
    refreshes: 'operator',
  });
}

function Account({ id, account }: HostedBrand): ReactNode {
  return (
    account && (
      <p className="text-xs leading-5 text-muted">
        <Link to="/operator" search={{ tab: 'ledger', holder: `#${id}` }} className={FIGURE_LINK}>
          Balance {lindens(account.balance_l)}
        </Link>
        {account.ends_at && (
          <>
            {' '}
            · Until <Time value={account.ends_at} as="date" />
          </>
        )}
        {account.auto_renews && ' · Renews'}
      </p>
    )
  );
}

/** `inFull` is for its owner's page. */
export function BrandRow({ brand, inFull }: { brand: HostedBrand; inFull?: boolean }): ReactNode {
  const billing = useIsBilled();
  const restore = (): Promise<void> =>
    act({
      call: () => api('POST /operator/restore', { body: { brand_id: brand.id } }),
      refreshes: 'operator',
    });
  const isGone = brand.deleted_at !== null || brand.trial_status === 'hard_deleted';
  return (
    <li className="flex flex-wrap items-center gap-2 px-4 py-3">
      <div className="min-w-0 flex-1 basis-48 wrap-anywhere">
        <bdi className="font-medium">{brand.name}</bdi>
        <p className="text-xs leading-5 text-muted">
          #{brand.id}
          {!inFull && brand.owner_name && (
            <>
              {' '}
              · <MerchantLink id={brand.owner_id}>{brand.owner_name}</MerchantLink>
            </>
          )}
          {brand.plan_name && ` · ${brand.plan_name}`}
        </p>
        {inFull && !isGone && <Account {...brand} />}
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
      {(!isGone || (brand.can.restore && brand.suspension_reason !== null)) && (
        <SuspensionButton
          brandId={brand.id}
          name={brand.name}
          isSuspended={brand.suspension_reason !== null}
        />
      )}
      {inFull && brand.can.vip && !brand.is_vip && (
        <CorrectionButton
          label="Grant days"
          title={`Grant days to ${brand.name}`}
          description="They are added to its plan or trial, for every brand that this covers. If it has ended, they start today."
          count={{ label: 'Days', max: 366 }}
          send={({ count: days, reason, attempt }) =>
            api('POST /operator/brands/:brandId/days', {
              params: { brandId: brand.id },
              body: { days, reason },
              attempt,
            })
          }
        />
      )}
      {!isGone && <TransferButton brandId={brand.id} name={brand.name} />}
      {brand.can.vip && (
        <Button size="sm" onClick={() => switchVip(brand)}>
          {brand.is_vip ? 'End VIP' : 'Grant VIP'}
        </Button>
      )}
    </li>
  );
}
