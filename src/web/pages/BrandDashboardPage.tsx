import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { Attention, useAttention } from '#web/features/app/dashboard/Attention.tsx';
import { OnShift } from '#web/features/app/dashboard/OnShift.tsx';
import { QuickActions } from '#web/features/app/dashboard/QuickActions.tsx';
import { DaysRemaining } from '#web/features/billing/subscriptions/DaysRemaining.tsx';
import { BillingBanners } from '#web/features/billing/trials/BillingBanners.tsx';
import { useIsBilled } from '#web/features/billing/wallet/api.ts';
import { DismissibleBanner } from '#web/features/brands/banners/DismissibleBanner.tsx';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { PortalPreviewLink } from '#web/features/brands/profile/PortalPreviewLink.tsx';
import { HelpLink } from '#web/features/platform/help/HelpLink.tsx';
import { TicketStats } from '#web/features/support/queues/TicketStats.tsx';
import { prefetchApi } from '#web/lib/queries.ts';
import type { Prefetch } from '#web/lib/screens.ts';
import { BrandMark } from '#web/ui/Avatar.tsx';
import { buttonClass } from '#web/ui/Button.tsx';
import { Page } from '#web/ui/Page.tsx';

export const prefetch: Prefetch = ({ params }) => {
  prefetchApi('GET /brands/:brandId/attention', { params });
  prefetchApi('GET /brands/:brandId/shifts', { params });
};

function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section aria-label={title} className="mt-2 flex flex-col gap-3">
      <h2 className="font-semibold">{title}</h2>
      {children}
    </section>
  );
}

export default function BrandDashboardPage(): ReactNode {
  const brand = useBrand();
  const isBilled = useIsBilled();
  const isSetUp = useAttention(brand.id).data?.office?.is_set_up;
  const guide = (
    <Link
      to="/dashboard/brands/$brandId/setup-guide"
      params={{ brandId: brand.id }}
      className={buttonClass({ size: 'sm' })}
    >
      Open the guide
    </Link>
  );
  return (
    <Page
      width="wide"
      title={brand.name}
      description={brand.description}
      mark={<BrandMark brand={brand} size="lg" />}
      actions={
        <div className="flex items-center gap-4">
          <HelpLink topic="queue" />
          <PortalPreviewLink />
        </div>
      }
    >
      {isBilled && <BillingBanners />}
      {brand.can.own && isSetUp === false && (
        <DismissibleBanner
          bannerKey="new_user_setup_guide"
          title="New here? Start with the setup guide"
          action={guide}
        >
          Customers reach you through a kiosk in your store.
        </DismissibleBanner>
      )}
      <Section title="Needs attention now">
        <div className="grid grid-cols-1 gap-3 lg:grid-cols-[minmax(0,3fr)_minmax(0,2fr)]">
          <Attention />
          <OnShift />
        </div>
      </Section>
      <Section title="Statistics Overview">
        <div className="grid grid-cols-[repeat(auto-fit,minmax(8rem,1fr))] gap-3">
          <TicketStats brandId={brand.id} />
          {isBilled && <DaysRemaining />}
        </div>
      </Section>
      <Section title="Quick Actions">
        <QuickActions />
      </Section>
    </Page>
  );
}
