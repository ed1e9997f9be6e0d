import { Link, useNavigate } from '@tanstack/react-router';
import { useState, type ReactNode } from 'react';
import type { BilledBrand } from '#contracts/brands.ts';
import { api } from '#web/lib/api.ts';
import { refresh, useChange } from '#web/lib/queries.ts';
import { leaveBrand, useUser } from '#web/lib/session.ts';
import { BrandMark } from '#web/ui/Avatar.tsx';
import { Button, buttonClass } from '#web/ui/Button.tsx';
import { askToConfirm } from '#web/ui/confirm.ts';
import { Page } from '#web/ui/Page.tsx';
import { toastError } from '#web/ui/toast.ts';
import { BRAND_ROUTES } from '../brands/api.ts';
import { DownloadButton } from '../exports/DownloadButton.tsx';
import { DeleteBrandDialog } from '../ownership/DeleteBrandDialog.tsx';
import { BillingBanners } from './BillingBanners.tsx';

function LeaveButton({ brand }: { brand: BilledBrand }): ReactNode {
  const navigate = useNavigate();
  const userId = useUser()?.id ?? 0;
  const leave = useChange(async () => {
    const message = 'To come back, you would need a new invitation.';
    if (
      !(await askToConfirm({ title: `Leave ${brand.name}?`, message, action: 'Leave Brand', danger: true }))
    )
      return;
    await api('DELETE /brands/:brandId/members/:userId', { params: { brandId: brand.id, userId } });
    leaveBrand();
    await Promise.all([navigate({ to: '/dashboard' }), refresh(BRAND_ROUTES)]);
  });
  const onError = (error: unknown): void =>
    toastError(error, ['Failed to leave brand.', 'Network error leaving brand.']);
  return <Button onClick={() => leave.mutate(undefined, { onError })}>Leave Brand</Button>;
}

/** Stands in for every page of a brand that is hidden or purged. */
export default function LapsedBrand({ brand }: { brand: BilledBrand }): ReactNode {
  const [deleting, setDeleting] = useState(false);
  const isHidden = brand.trial_status === 'soft_deleted';
  return (
    <Page title={brand.name} back={<BrandMark brand={brand} size="lg" />}>
      <BillingBanners withoutButtons />
      {isHidden && !brand.can.administer && (
        <p className="text-muted">Its owner or a co-owner can restore it.</p>
      )}
      <div className="flex flex-wrap gap-2">
        {isHidden && brand.can.administer && (
          <Link
            to="/dashboard/brands/$brandId/subscription"
            params={{ brandId: brand.id }}
            className={buttonClass({ variant: 'primary' })}
          >
            Upgrade to Restore
          </Link>
        )}
        {isHidden && brand.can.administer && <DownloadButton kind="archive">Export Brand</DownloadButton>}
        {brand.can.own ? (
          <Button onClick={() => setDeleting(true)}>
            {isHidden ? 'Delete Brand' : 'Remove from My Brands'}
          </Button>
        ) : (
          <LeaveButton brand={brand} />
        )}
      </div>
      {deleting && <DeleteBrandDialog isPurged={!isHidden} onClose={() => setDeleting(false)} />}
    </Page>
  );
}
