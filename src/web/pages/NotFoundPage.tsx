import { Link, useLocation } from '@tanstack/react-router';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { InLanguage } from '#web/features/support/portal/InLanguage.tsx';
import { t } from '#web/lib/messages.ts';
import { useTitle } from '#web/lib/title.ts';
import { buttonClass } from '#web/ui/Button.tsx';
import { EmptyState } from '#web/ui/States.tsx';

function NotFound({ brandId }: { brandId: number }): ReactNode {
  useTitle(t('portal.noPage'));
  const look = buttonClass({ variant: 'primary' });
  const way = brandId ? (
    <Link to="/brands/$brandId" params={{ brandId }} className={look}>
      {t('portal.back')}
    </Link>
  ) : (
    <Link to="/" className={look}>
      {t('portal.home')}
    </Link>
  );
  return (
    <EmptyState whole icon={SearchX} title={t('portal.noPage')} action={way}>
      {t('portal.noPageNote')}
    </EmptyState>
  );
}

/** Members are led to their dashboard, so whoever sees this may well be a customer. */
export default function NotFoundPage(): ReactNode {
  const brandId = Number(/^\/brands\/(\d+)\//.exec(useLocation().pathname)?.[1]);
  return <InLanguage brandId={brandId}>{() => <NotFound brandId={brandId} />}</InLanguage>;
}
