import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { SOURCE_KINDS } from '#contracts/integrations/sales-sources/rules.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { EraseBuyerCard } from '#web/features/commerce/sales/EraseBuyerCard.tsx';
import { useApi } from '#web/lib/queries.ts';
import { buttonClass } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Loaded } from '#web/ui/States.tsx';
import { SalesImportCard } from '../imports/SalesImportCard.tsx';
import { SourceCard } from './SourceCard.tsx';
import { UnreadNotices } from './UnreadNotices.tsx';

export function SalesTab(): ReactNode {
  const params = { brandId: useBrand().id };
  return (
    <Loaded
      query={useApi('GET /brands/:brandId/sales-sources', { params })}
      failure="Failed to load the sources of sales."
    >
      {({ sources }) => (
        <>
          <UnreadNotices />
          {SOURCE_KINDS.map((kind) => (
            <SourceCard key={kind} kind={kind} source={sources.find((source) => source.kind === kind)} />
          ))}
          <SalesImportCard />
          <Card
            title="Another vendor system"
            description="A script or a server can report each sale to the API, with a key."
            action={
              <Link to="/dashboard/brands/$brandId/integrations" params={params} className={buttonClass()}>
                API Keys
              </Link>
            }
          />
          <EraseBuyerCard />
        </>
      )}
    </Loaded>
  );
}
