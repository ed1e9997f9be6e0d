import { Link, useParams, useSearch } from '@tanstack/react-router';
import { CirclePause, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PortalBrand } from '#contracts/support/portal/routes.ts';
import { ApiError, hasStatus } from '#web/lib/api-error.ts';
import { useApi } from '#web/lib/queries.ts';
import { BrandMark } from '#web/ui/Avatar.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Footer } from '#web/ui/Footer.tsx';
import { EmptyState, Skeleton } from '#web/ui/States.tsx';
import { ThemeToggle } from '#web/ui/ThemeToggle.tsx';
import { PortalContext } from './api.ts';
import { SignedIn } from './SignedIn.tsx';

const COLUMN = 'mx-auto w-full max-w-6xl px-4 sm:px-6';

function Header({ brand }: { brand: PortalBrand }): ReactNode {
  const { preview } = useSearch({ strict: false });
  return (
    <header className="border-b bg-surface">
      <div className={`${COLUMN} flex items-center gap-3 py-4 max-sm:flex-wrap sm:py-6`}>
        <Link
          to="/brands/$brandId"
          params={{ brandId: brand.id }}
          search={{ preview }}
          className="me-auto flex min-w-0 items-center gap-4 max-sm:flex-1"
        >
          <BrandMark brand={brand} size="xl" />
          <span className="min-w-0">
            <span className="block text-xs font-medium text-muted">Customer Support</span>
            <span className="line-clamp-2 text-xl font-semibold tracking-tight wrap-anywhere">
              <bdi>{brand.name}</bdi>
            </span>
            <span title={brand.description} className="line-clamp-2 wrap-anywhere text-muted">
              <bdi>{brand.description}</bdi>
            </span>
          </span>
        </Link>
        <SignedIn brandId={brand.id} />
        <ThemeToggle />
      </div>
    </header>
  );
}

function NoPortal({ error, onRetry }: { error: Error; onRetry: () => unknown }): ReactNode {
  const { ticketId } = useParams({ strict: false });
  if (error instanceof ApiError && error.body.code === 'brand_unavailable') {
    return (
      <EmptyState whole icon={CirclePause} title="Support Not Available">
        {error.message}
      </EmptyState>
    );
  }
  const isGone = hasStatus(error, 400, 404);
  return (
    <EmptyState
      whole
      icon={SearchX}
      title={ticketId ? 'Ticket Not Found' : 'Brand Not Found'}
      action={!isGone && <Button onClick={() => onRetry()}>Retry</Button>}
    >
      {isGone ? 'This brand does not exist or is not available.' : 'Unable to load brand information'}
    </EmptyState>
  );
}

/** Gives its children a brand's portal to stand in, or says why there is none. */
export function PortalFrame({ brandId, children }: { brandId: number; children: ReactNode }): ReactNode {
  const { data, error, refetch } = useApi('GET /brands/:brandId/landing-page', { params: { brandId } });
  const brand = hasStatus(error, 400, 404) ? undefined : data?.brand;
  return (
    <div className="flex min-h-dvh flex-col">
      {brand && <Header brand={brand} />}
      <main className={`${COLUMN} flex flex-1 flex-col gap-5 pt-5 sm:pt-6`}>
        {brand ? (
          <PortalContext value={brand}>{children}</PortalContext>
        ) : error ? (
          <NoPortal error={error} onRetry={refetch} />
        ) : (
          <Skeleton rows={6} />
        )}
      </main>
      <Footer />
    </div>
  );
}
