import type { ReactNode } from 'react';
import { t } from '#web/lib/messages.ts';
import { useApi } from '#web/lib/queries.ts';
import { useSiteName } from '#web/lib/site-name.ts';

const YEAR = new Date().getFullYear();

export function Footer({ link, children }: { link?: ReactNode; children?: ReactNode }): ReactNode {
  const { contact, pages } = useApi('GET /site', {}).data ?? {};
  return (
    <footer className="mt-auto px-4 pt-10 pb-6 text-center text-xs wrap-anywhere text-muted">
      © {YEAR} {useSiteName()}. {t('ui.footer')}
      {contact && <p className="mt-1">{t('ui.siteContact', { contact })}</p>}
      <p className="mt-1 flex flex-wrap justify-center gap-x-4">
        {pages?.map((page) => (
          <a key={page} href={`/legal/${page}`} className="link py-1">
            {t(`ui.${page}`)}
          </a>
        ))}
        {link}
      </p>
      {children}
    </footer>
  );
}
