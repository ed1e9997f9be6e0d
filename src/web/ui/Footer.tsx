import type { ReactNode } from 'react';
import { useApi } from '#web/lib/queries.ts';
import { useSiteName } from '#web/lib/site-name.ts';

const YEAR = new Date().getFullYear();

export function Footer(): ReactNode {
  const contact = useApi('GET /site', {}).data?.contact;
  return (
    <footer className="mt-auto px-4 pt-10 pb-6 text-center text-xs wrap-anywhere text-muted">
      © {YEAR} {useSiteName()}. Not affiliated with or endorsed by Linden Lab. Second Life is a trademark of
      Linden Research, Inc.
      {contact && <p className="mt-1">Site contact: {contact}</p>}
    </footer>
  );
}
