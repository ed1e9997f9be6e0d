import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import type { SaleChoices, SalesImport, SalesPreview } from '#contracts/integrations/imports/routes.ts';
import { SALE_FIELDS, type SaleFormat } from '#contracts/integrations/imports/rules.ts';
import { plural } from '#contracts/platform/text.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { errorMessage } from '#web/lib/api-error.ts';
import { api } from '#web/lib/api.ts';
import { useChange } from '#web/lib/queries.ts';
import { parseStored, storedText } from '#web/lib/store.ts';
import { act } from '#web/ui/act.ts';
import { Banner, FormError } from '#web/ui/Banner.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Checkbox } from '#web/ui/Field.tsx';
import { Loaded } from '#web/ui/States.tsx';
import { ColumnMapping } from './ColumnMapping.tsx';
import { Questions } from './Questions.tsx';
import { SalesFound } from './SalesFound.tsx';

const RECOGNISED: Record<SaleFormat, string> = {
  caspervend: "This looks like CasperVend's sales export.",
  marketplace: "This looks like the Marketplace's orders report.",
  other: 'Check which column holds what.',
};

const isAnswered = ({ missing, questions }: SalesPreview, choices: SaleChoices): boolean =>
  missing.length === 0 && questions.every(({ about }) => choices[about]);

interface Props {
  preview: SalesPreview;
  choices: SaleChoices;
  choose: (more: SaleChoices) => void;
}

function Choices({ preview, choices, choose }: Props): ReactNode {
  const statuses = preview.statuses.filter(({ value }) => value);
  const [startsOpen] = useState(preview.format === 'other' || preview.missing.length > 0);
  return (
    <>
      <details open={startsOpen}>
        <summary className="cursor-pointer">
          <span className="font-medium">Columns.</span>{' '}
          <span className="text-muted">{RECOGNISED[preview.format]}</span>
        </summary>
        <div className="mt-3">
          <ColumnMapping
            fields={SALE_FIELDS}
            reading={preview}
            mapping={choices.mapping ?? preview.mapping}
            onChange={(mapping) => choose({ mapping })}
          />
        </div>
      </details>
      {preview.missing.length > 0 && <Banner>Choose a column for: {preview.missing.join(', ')}.</Banner>}
      <Questions reading={preview} answers={choices} onChange={choose} />
      {statuses.length > 0 && (
        <fieldset className="flex min-w-0 flex-wrap gap-x-5 gap-y-1 wrap-anywhere">
          <legend className="mb-1.5 font-medium">Which statuses are sales?</legend>
          {statuses.map(({ value, rows, counts }) => (
            <Checkbox
              key={value}
              label={`${value} (${plural(rows, 'row')})`}
              checked={choices.statuses?.[value] ?? counts}
              onChange={({ target }) =>
                choose({ statuses: { ...choices.statuses, [value]: target.checked } })
              }
            />
          ))}
        </fieldset>
      )}
    </>
  );
}

export function SalesPreviewForm({ file }: { file: SalesImport }): ReactNode {
  const params = { brandId: useBrand().id, importId: file.id };
  const [kept] = useState(() => storedText(`import:${file.id}:${file.created_at}`, 'sessionStorage'));
  const [choices, setChoices] = useState(() => parseStored<SaleChoices>(kept.get()) ?? {});
  const choose = (more: SaleChoices): void => {
    // Another encoding spells the headings differently.
    const next = { ...choices, ...(more.encoding && { mapping: undefined, statuses: undefined }), ...more };
    kept.set(JSON.stringify(next));
    setChoices(next);
  };
  const query = useQuery({
    queryKey: ['sales preview', params, choices],
    queryFn: () => api('POST /brands/:brandId/sales-imports/:importId/preview', { params, body: choices }),
    placeholderData: keepPreviousData,
  });
  const start = useChange(
    () => api('POST /brands/:brandId/sales-imports/:importId/start', { params, body: choices }),
    'imports',
  );
  const discard = (): Promise<void> =>
    act({
      call: () => api('DELETE /brands/:brandId/sales-imports/:importId', { params }),
      refreshes: 'imports',
      failure: 'Failed to remove the file',
    });
  const isReady = query.data && !query.isPlaceholderData && isAnswered(query.data.preview, choices);

  return (
    <div className="flex flex-col gap-4 border-t pt-4">
      <h3 className="font-semibold wrap-anywhere">
        Preview of <bdi>{file.file_name}</bdi>
      </h3>
      <Loaded query={query} failure="Failed to read the file.">
        {({ preview }) => (
          <>
            <Choices preview={preview} choices={choices} choose={choose} />
            {isReady && <SalesFound preview={preview} zone={choices.zone} />}
          </>
        )}
      </Loaded>
      <FormError
        message={start.error ? errorMessage(start.error, 'Failed to start the import') : undefined}
      />
      <div className="flex flex-wrap items-center justify-end gap-2">
        <p className="flex-1 basis-56 text-xs text-muted">
          {isReady
            ? 'Check the dates and prices first: an import cannot be undone.'
            : 'The sales show here once everything above is chosen.'}
        </p>
        <Button variant="ghost" onClick={discard}>
          Remove file
        </Button>
        <Button variant="primary" disabled={!isReady} busy={start.isPending} onClick={() => start.mutate()}>
          Import sales
        </Button>
      </div>
    </div>
  );
}
