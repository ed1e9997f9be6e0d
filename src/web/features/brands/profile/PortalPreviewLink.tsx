import { ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import { buttonClass } from '#web/ui/Button.tsx';
import { useBrand } from '../brand/api.ts';

export function PortalPreviewLink(): ReactNode {
  return (
    <a href={`/brands/${useBrand().id}?preview=1`} target="_blank" rel="noreferrer" className={buttonClass()}>
      <ExternalLink />
      Preview portal
    </a>
  );
}
