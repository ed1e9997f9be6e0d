import type { ReactNode } from 'react';
import { IMPORT_LIMITS } from '#contracts/integrations/imports/rules.ts';
import { SECOND } from '#contracts/platform/time.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { api } from '#web/lib/api.ts';
import { useApi } from '#web/lib/queries.ts';
import { Loaded, Skeleton } from '#web/ui/States.tsx';
import { ImportRow } from './ImportRow.tsx';
import { isUnderWay } from './ImportStatus.tsx';
import { SalesPreviewForm } from './SalesPreviewForm.tsx';
import { UploadCard } from './UploadCard.tsx';

export function SalesImportCard(): ReactNode {
  const params = { brandId: useBrand().id };

  const query = useApi(
    'GET /brands/:brandId/sales-imports',
    { params },
    {
      refetchInterval: ({ state }) => (state.data?.imports.some(isUnderWay) ? SECOND : false),
    },
  );
  const waiting = query.data?.imports.find(({ status }) => status === 'waiting');
  const started = query.data?.imports.filter(({ status }) => status !== 'waiting') ?? [];

  return (
    <UploadCard
      title="Past sales"
      description={`Import a CSV file from CasperVend, the Marketplace or a spreadsheet, up to ${IMPORT_LIMITS.megabytes} MB. You see a preview first, and no customer is told.`}
      accept=".csv,.tsv,.txt,text/csv"
      megabytes={IMPORT_LIMITS.megabytes}
      isBusy={started.some(isUnderWay)}
      send={(file, onProgress) =>
        api('POST /brands/:brandId/sales-imports', { params, files: { files: [file] }, onProgress })
      }
    >
      <Loaded query={query} failure="Failed to load the imports." skeleton={<Skeleton rows={1} />}>
        {() => (
          <>
            {waiting && <SalesPreviewForm key={waiting.id} file={waiting} />}
            {started.length > 0 && (
              <ul aria-label="Imports" className="divide-y border-t">
                {started.map((file) => (
                  <ImportRow key={file.id} file={file} />
                ))}
              </ul>
            )}
          </>
        )}
      </Loaded>
    </UploadCard>
  );
}
