import type { ReactNode } from 'react';
import { Card } from '#web/ui/Card.tsx';
import { DownloadButton } from './DownloadButton.tsx';

export function ExportCard(): ReactNode {
  return (
    <Card
      title="Export"
      description="Every ticket, customer, article and image in one ZIP file. It includes internal notes, so keep it safe."
      action={
        <DownloadButton kind="archive" size="sm">
          Export Brand
        </DownloadButton>
      }
    />
  );
}
