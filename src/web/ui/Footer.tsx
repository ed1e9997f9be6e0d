import type { ReactNode } from 'react';
import { t } from '#web/lib/messages.ts';
import { useApi } from '#web/lib/queries.ts';
import { useSiteName } from '#web/lib/site-name.ts';

const YEAR = new Date().getFullYear();

export function Footer({ children }: { children?: ReactNode }): ReactNode {
  const contact = useApi('GET /site', {}).data?.contact;
  return (
    <footer className="mt-auto px-4 pt-10 pb-6 text-center text-xs wrap-anywhere text-muted">
      © {YEAR} {useSiteName()}. {t('ui.footer')}
      {contact && <p className="mt-1">{t('ui.siteContact', { contact })}</p>}
      {children}
    </footer>
  );
}
