import { Link } from '@tanstack/react-router';
import { ScrollText, Webhook } from 'lucide-react';
import type { ReactNode } from 'react';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { buttonClass } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { DownloadButton } from './DownloadButton.tsx';

export function StoreCards(): ReactNode {
  const link = { params: { brandId: useBrand().id }, className: buttonClass({ size: 'sm' }) };
  return (
    <>
      <Card
        title="Integrations"
        description="Discord alerts, signed webhooks and API keys."
        action={
          <Link to="/dashboard/brands/$brandId/integrations" {...link}>
            <Webhook />
            Manage Integrations
          </Link>
        }
      />
      <Card
        title="Audit Log"
        description="Who changed the team, the settings or the money, and when."
        action={
          <Link to="/dashboard/brands/$brandId/audit-log" {...link}>
            <ScrollText />
            View Audit Log
          </Link>
        }
      />
      <Card
        title="Export"
        description="Every ticket, customer, article and image in one ZIP file. It includes internal notes, so keep it safe."
        action={
          <DownloadButton kind="archive" size="sm">
            Export Brand
          </DownloadButton>
        }
      />
    </>
  );
}
