import type { ReactNode } from 'react';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { listQuery } from '#web/features/support/queues/list-state.ts';
import { useListSearch } from '#web/features/support/queues/place.ts';
import { DownloadButton } from './DownloadButton.tsx';

const LABEL = 'Export this list as CSV';

/** Exports every page of the ticket list that is in sight. */
export function ExportButton(): ReactNode {
  const brand = useBrand();
  const { page: _page, ...filter } = listQuery(useListSearch(brand.id));
  if (!brand.can.administer) return null;
  return (
    <DownloadButton
      kind="tickets"
      filter={filter}
      variant="ghost"
      size="icon"
      aria-label={LABEL}
      title={LABEL}
    />
  );
}
