import { Link } from '@tanstack/react-router';
import { useState, type ReactNode } from 'react';
import type { BilledBrand } from '#contracts/billing/subscriptions/brand-routes.ts';
import { BillingBanners } from '#web/features/billing/trials/BillingBanners.tsx';
import { useDraftKey } from '#web/features/brands/brand/draft-key.ts';
import { LeaveButton } from '#web/features/brands/team/LeaveButton.tsx';
import { DownloadButton } from '#web/features/integrations/exports/DownloadButton.tsx';
import { sentCode } from '#web/lib/sent-code.ts';
import { BrandMark } from '#web/ui/Avatar.tsx';
import { Button, buttonClass } from '#web/ui/Button.tsx';
import { Page } from '#web/ui/Page.tsx';
import { DeleteBrandDialog } from './DeleteBrandDialog.tsx';

/** Stands in for every page of a brand that is hidden or purged. */
export default function LapsedBrand({ brand }: { brand: BilledBrand }): ReactNode {
  const purpose = useDraftKey('delete');
  const [deleting, setDeleting] = useState(() => sentCode(purpose) !== undefined);
  const isHidden = brand.trial_status === 'soft_deleted';
  return (
    <Page title={brand.name} mark={<BrandMark brand={brand} size="lg" />}>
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
          <LeaveButton />
        )}
      </div>
      {deleting && <DeleteBrandDialog isPurged={!isHidden} onClose={() => setDeleting(false)} />}
    </Page>
  );
}
