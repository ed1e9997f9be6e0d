import { Link, useSearch } from '@tanstack/react-router';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '#web/lib/messages.ts';
import { usePortalBrand } from './api.ts';

/** The column of every page under the portal's home, with the way back. */
export function Subpage({ children }: { children: ReactNode }): ReactNode {
  const { preview } = useSearch({ strict: false });
  return (
    <div className="mx-auto flex w-full max-w-3xl flex-1 flex-col gap-5">
      <Link
        to="/brands/$brandId"
        params={{ brandId: usePortalBrand().id }}
        search={{ preview }}
        activeOptions={{ exact: true }}
        className="flex h-6 items-center gap-2 self-start font-medium text-muted hover:text-ink"
      >
        <ArrowLeft />
        {t('portal.back')}
      </Link>
      {children}
    </div>
  );
}
