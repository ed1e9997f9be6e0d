import { Upload } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { IMPORT_BYTES, IMPORT_LIMITS } from '#contracts/integrations/imports/rules.ts';
import { SECOND } from '#contracts/platform/time.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { errorMessage } from '#web/lib/api-error.ts';
import { api } from '#web/lib/api.ts';
import { useApi, useChange } from '#web/lib/queries.ts';
import { FormError } from '#web/ui/Banner.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Meter } from '#web/ui/Meter.tsx';
import { Loaded, Skeleton } from '#web/ui/States.tsx';
import { ImportRow } from './ImportRow.tsx';
import { SalesPreviewForm } from './SalesPreviewForm.tsx';

const TOO_LARGE = `This file is over ${IMPORT_LIMITS.megabytes} MB. Export a shorter period at a time.`;

export function SalesImportCard(): ReactNode {
  const params = { brandId: useBrand().id };
  const picker = useRef<HTMLInputElement>(null);
  const [sent, setSent] = useState(0);
  const [refusal, setRefusal] = useState<string>();
  const query = useApi(
    'GET /brands/:brandId/sales-imports',
    { params },
    {
      refetchInterval: ({ state }) =>
        state.data?.imports.some(({ status }) => status === 'running') ? SECOND : false,
    },
  );
  const upload = useChange(
    (file: File) =>
      api('POST /brands/:brandId/sales-imports', { params, files: { files: [file] }, onProgress: setSent }),
    'imports',
  );
  function send(file: File): void {
    setSent(0);
    setRefusal(file.size > IMPORT_BYTES ? TOO_LARGE : undefined);
    if (file.size <= IMPORT_BYTES)
      upload.mutate(file, {
        onError: (error) => setRefusal(errorMessage(error, 'Failed to upload the file')),
      });
  }
  const waiting = query.data?.imports.find(({ status }) => status === 'waiting');
  const started = query.data?.imports.filter(({ status }) => status !== 'waiting') ?? [];

  return (
    <Card
      title="Past sales"
      description={`Import a CSV file from CasperVend, the Marketplace or a spreadsheet, up to ${IMPORT_LIMITS.megabytes} MB. You see a preview first, and no customer is told.`}
      action={
        <Button
          icon={Upload}
          busy={upload.isPending}
          disabled={started.some(({ status }) => status === 'running')}
          onClick={() => picker.current?.click()}
        >
          Choose a file
        </Button>
      }
    >
      <input
        ref={picker}
        type="file"
        accept=".csv,.tsv,.txt,text/csv"
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          target.value = '';
          if (file) send(file);
        }}
      />
      {upload.isPending && <Meter label="Uploading" fraction={sent} />}
      <FormError message={refusal} />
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
    </Card>
  );
}
