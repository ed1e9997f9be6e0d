import { Link, useNavigate, useSearch } from '@tanstack/react-router';
import { clsx } from 'clsx';
import { Plus } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import type { BilledBrand } from '#contracts/billing/subscriptions/brand-routes.ts';
import { lindens } from '#contracts/platform/lindens.ts';
import { ROLE_LABELS } from '#contracts/platform/roles.ts';
import { StatusBadge } from '#web/features/billing/subscriptions/StatusBadge.tsx';
import { useIsBilled } from '#web/features/billing/wallet/api.ts';
import { useBrands } from '#web/features/brands/brand/api.ts';
import { MyInvitations } from '#web/features/brands/invitations/MyInvitations.tsx';
import { HelpLink } from '#web/features/platform/help/HelpLink.tsx';
import { useUnreadCounts } from '#web/features/support/notifications/unread.ts';
import { useUser } from '#web/lib/session.ts';
import { BrandMark } from '#web/ui/Avatar.tsx';
import { Badge, Count } from '#web/ui/Badge.tsx';
import { CARD } from '#web/ui/Card.tsx';
import { Page } from '#web/ui/Page.tsx';
import { Loaded, Skeleton } from '#web/ui/States.tsx';
import { CreateBrandDialog } from './CreateBrandDialog.tsx';

function BrandCard({ brand }: { brand: BilledBrand }): ReactNode {
  return (
    <Link
      to="/dashboard/brands/$brandId"
      params={{ brandId: brand.id }}
      className={clsx(CARD, 'flex min-h-40 flex-col gap-3 p-4 hover:border-line-strong')}
    >
      <div className="flex items-center gap-3">
        <BrandMark brand={brand} size="lg" />
        <h2 title={brand.name} className="min-w-0 flex-1 truncate text-base font-semibold">
          <bdi>{brand.name}</bdi>
        </h2>
        <Count value={useUnreadCounts().get(brand.id) ?? 0} label="unread" />
      </div>
      <p dir="auto" className="line-clamp-2 wrap-anywhere text-muted">
        {brand.description}
      </p>
      <div className="mt-auto flex flex-wrap items-center gap-2">
        <Badge>{ROLE_LABELS[brand.role]}</Badge>
        {useIsBilled() && <StatusBadge {...brand} twoTone />}
        {brand.balance_l !== undefined && (
          <span className="ms-auto font-medium tabular-nums">
            <span className="sr-only">Balance </span>
            {lindens(brand.balance_l)}
          </span>
        )}
      </div>
    </Link>
  );
}

function BrandGrid({ brands }: { brands: BilledBrand[] }): ReactNode {
  const navigate = useNavigate();
  const asked = useSearch({ strict: false }).showCreateBrand === 'true';
  const [creating, setCreating] = useState(asked && brands.length === 0);
  useEffect(() => {
    if (asked) void navigate({ to: '/dashboard', replace: true });
  }, [asked, navigate]);

  return (
    <div className="grid grid-cols-1 gap-4 sm:grid-cols-2 xl:grid-cols-3">
      {brands.map((brand) => (
        <BrandCard key={brand.id} brand={brand} />
      ))}
      <button
        type="button"
        onClick={() => setCreating(true)}
        className="flex min-h-40 flex-col items-center justify-center gap-2 rounded-lg border border-dashed border-line-strong font-medium text-muted hover:border-accent hover:text-ink"
      >
        <Plus className="size-5" />
        Create a New Brand
      </button>
      <CreateBrandDialog open={creating} onOpenChange={setCreating} />
    </div>
  );
}

export function BrandPicker(): ReactNode {
  const query = useBrands();
  const name = useUser()?.avatarName;
  const isFirst = query.data?.brands.length === 0;
  return (
    <Page
      width="wide"
      title={isFirst ? `Welcome, ${name}` : 'Your brands'}
      description={
        isFirst ? 'Create a new brand to get started' : 'Select a brand to manage or create a new brand'
      }
      actions={<HelpLink topic="setup" />}
    >
      <Loaded query={query} failure="Failed to load brand data" skeleton={<Skeleton rows={3} />}>
        {({ brands }) => (
          <>
            <MyInvitations />
            <BrandGrid brands={brands} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
