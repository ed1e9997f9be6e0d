import { Link, useMatch, useSearch } from '@tanstack/react-router';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { PortalBrand } from '#contracts/support/portal/routes.ts';
import { t } from '#web/lib/messages.ts';
import { BrandMark } from '#web/ui/Avatar.tsx';
import { ThemeToggle } from '#web/ui/ThemeToggle.tsx';
import { LanguagePicker } from './LanguagePicker.tsx';
import { SignedIn } from './SignedIn.tsx';

export const COLUMN = 'mx-auto w-full max-w-5xl px-4 sm:px-6';

/** The banner is at its full height on the home page, and gives way to the work on the others. */
export function PortalHeader({ brand }: { brand: PortalBrand }): ReactNode {
  const { preview, topic, follows } = useSearch({ strict: false });
  const isHome = useMatch({ from: '/brands/$brandId/', shouldThrow: false }) && !topic && !follows;
  const { banner_url } = brand.look;
  const height = !isHome ? 'h-20' : banner_url ? 'h-28 sm:h-44 lg:h-56' : 'h-24 sm:h-32';
  return (
    <header className="border-b bg-surface">
      <div className={clsx('store-wash relative', height)}>
        {banner_url && <img src={banner_url} alt="" className="absolute size-full object-cover" />}
        <div className={`${COLUMN} relative flex justify-end pt-3`}>
          <div className="flex rounded-lg border bg-raised p-0.5">
            <LanguagePicker brandId={brand.id} />
            <ThemeToggle />
          </div>
        </div>
      </div>
      <div className={`${COLUMN} flex flex-wrap items-center gap-x-6 gap-y-3 pb-4`}>
        <Link
          to="/brands/$brandId"
          params={{ brandId: brand.id }}
          search={{ preview }}
          className="flex min-w-0 flex-1 basis-72 items-start gap-3"
        >
          <span className="relative -ms-1 -mt-6 flex shrink-0 rounded-xl bg-surface p-1">
            <BrandMark brand={brand} size="xl" />
          </span>
          <span className="min-w-0 pt-3">
            <span className="flex flex-wrap items-baseline gap-x-2.5">
              <span className="line-clamp-2 text-xl font-semibold tracking-tight wrap-anywhere">
                <bdi>{brand.name}</bdi>
              </span>
              <span className="text-xs font-medium text-accent">{t('portal.support')}</span>
            </span>
            <span
              title={brand.description}
              className={clsx('line-clamp-2 wrap-anywhere text-muted', !isHome && 'max-sm:hidden')}
            >
              <bdi>{brand.description}</bdi>
            </span>
          </span>
        </Link>
        <SignedIn brandId={brand.id} />
      </div>
    </header>
  );
}
