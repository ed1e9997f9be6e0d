import { useParams } from '@tanstack/react-router';
import { CirclePause, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { ApiError, hasStatus } from '#web/lib/api-error.ts';
import { t } from '#web/lib/messages.ts';
import { useApi } from '#web/lib/queries.ts';
import { Button } from '#web/ui/Button.tsx';
import { Footer } from '#web/ui/Footer.tsx';
import { OnFirstUse } from '#web/ui/OnFirstUse.tsx';
import { EmptyState, Skeleton } from '#web/ui/States.tsx';
import { PortalContext } from './api.ts';
import { useLanguage } from './language.ts';
import { COLUMN, PortalHeader } from './PortalHeader.tsx';
import { useStoreLook } from './use-store-look.ts';

export function NoPortal({ error, onRetry }: { error: Error; onRetry: () => unknown }): ReactNode {
  const { ticketId } = useParams({ strict: false });
  if (error instanceof ApiError && error.body.code === 'brand_unavailable') {
    return (
      <EmptyState whole icon={CirclePause} title={t('portal.unavailable')}>
        {error.message}
      </EmptyState>
    );
  }
  const isGone = hasStatus(error, 400, 404);
  return (
    <EmptyState
      whole
      icon={SearchX}
      title={ticketId ? t('portal.noTicket') : t('portal.noBrand')}
      action={!isGone && <Button onClick={() => onRetry()}>{t('ui.retry')}</Button>}
    >
      {isGone ? t('portal.noBrandNote') : t('portal.brandFailed')}
    </EmptyState>
  );
}

/** Gives its children a brand's portal to stand in, or says why there is none. */
export function PortalFrame({ brandId, children }: { brandId: number; children: ReactNode }): ReactNode {
  const { data, error, refetch } = useApi('GET /brands/:brandId/landing-page', { params: { brandId } });
  const language = useLanguage();
  const brand = hasStatus(error, 400, 404) ? undefined : data?.brand;
  useStoreLook(brand?.look);
  return (
    <div className="flex min-h-dvh flex-col">
      {brand && <PortalHeader brand={brand} />}
      <main className={`${COLUMN} flex flex-1 flex-col gap-5 pt-6 sm:pt-8`}>
        {brand ? (
          <PortalContext value={brand}>{children}</PortalContext>
        ) : error ? (
          <NoPortal error={error} onRetry={refetch} />
        ) : (
          <Skeleton rows={6} />
        )}
      </main>
      <Footer
        link={
          brand && (
            <OnFirstUse
              load={() => import('./ReportDialog.tsx')}
              props={{ brandId }}
              trigger={<button className="link py-1">{t('portal.report')}</button>}
            />
          )
        }
      >
        {language !== 'en' && <p className="mt-1">{t('portal.modelWritten')}</p>}
      </Footer>
    </div>
  );
}
