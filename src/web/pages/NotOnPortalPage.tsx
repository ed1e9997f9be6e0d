import { Link } from '@tanstack/react-router';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePortalBrand } from '#web/features/support/portal/api.ts';
import { t } from '#web/lib/messages.ts';
import { useTitle } from '#web/lib/title.ts';
import { buttonClass } from '#web/ui/Button.tsx';
import { EmptyState } from '#web/ui/States.tsx';

export default function NotOnPortalPage(): ReactNode {
  const { id: brandId, name } = usePortalBrand();
  useTitle(t('portal.noPage'), name);
  const back = (
    <Link
      to="/brands/$brandId"
      params={{ brandId }}
      activeOptions={{ exact: true }}
      className={buttonClass({ variant: 'primary' })}
    >
      {t('portal.back')}
    </Link>
  );
  return (
    <EmptyState whole icon={SearchX} title={t('portal.noPage')} action={back}>
      {t('portal.noPageNote')}
    </EmptyState>
  );
}
