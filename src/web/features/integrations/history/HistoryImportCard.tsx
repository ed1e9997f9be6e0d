import type { ReactNode } from 'react';
import { HISTORY_LIMITS, type HistorySource } from '#contracts/integrations/history/rules.ts';
import { SECOND } from '#contracts/platform/time.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { api } from '#web/lib/api.ts';
import { useApi } from '#web/lib/queries.ts';
import { Loaded, Skeleton } from '#web/ui/States.tsx';
import { isUnderWay } from '../imports/ImportStatus.tsx';
import { UploadCard } from '../imports/UploadCard.tsx';
import { HistoryPreviewForm } from './HistoryPreviewForm.tsx';
import { HistoryRow } from './HistoryRow.tsx';

function sourceOf({ name }: File): HistorySource {
  if (/\.zip$/i.test(name)) return 'archive';
  return /\.(jsonl?|ndjson)$/i.test(name) ? 'jsonl' : 'csv';
}

export function HistoryImportCard(): ReactNode {
  const params = { brandId: useBrand().id };
  const query = useApi(
    'GET /brands/:brandId/imports',
    { params },
    { refetchInterval: ({ state }) => (state.data?.imports.some(isUnderWay) ? SECOND : false) },
  );
  const waiting = query.data?.imports.find(({ status }) => status === 'waiting');
  const started = query.data?.imports.filter(({ status }) => status !== 'waiting') ?? [];
  return (
    <UploadCard
      title="Import your history"
      description="Tickets, saved replies or FAQs from a CSV file, such as Google Forms' or osTicket's. Or a brand's archive from another desk, or JSON Lines. You see a preview first."
      accept=".csv,.tsv,.txt,.jsonl,.ndjson,.json,.zip"
      megabytes={HISTORY_LIMITS.megabytes}
      isBusy={started.some(isUnderWay)}
      send={(file, onProgress) =>
        api('POST /brands/:brandId/imports', {
          params,
          body: { source: sourceOf(file), start: false },
          files: { files: [file] },
          onProgress,
        })
      }
    >
      <Loaded query={query} failure="Failed to load the imports." skeleton={<Skeleton rows={1} />}>
        {() => (
          <>
            {waiting && <HistoryPreviewForm key={waiting.id} file={waiting} />}
            {started.length > 0 && (
              <ul aria-label="Imports" className="divide-y border-t">
                {started.map((file) => (
                  <HistoryRow key={file.id} file={file} />
                ))}
              </ul>
            )}
          </>
        )}
      </Loaded>
    </UploadCard>
  );
}
