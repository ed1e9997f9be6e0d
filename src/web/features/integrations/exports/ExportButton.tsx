import { useSearch } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { listQuery } from '#web/features/support/queues/list-state.ts';
import { DownloadButton } from './DownloadButton.tsx';

const LABEL = 'Export this list as CSV';

/** Exports every page of the ticket list that the address asks for. */
export function ExportButton(): ReactNode {
  const { page: _page, ...filter } = listQuery(useSearch({ strict: false }));
  if (!useBrand().can.administer) return null;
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
