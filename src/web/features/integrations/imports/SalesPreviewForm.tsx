import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import type { SaleChoices, SalesImport, SalesPreview } from '#contracts/integrations/imports/routes.ts';
import { SALE_FIELDS, type SaleFormat } from '#contracts/integrations/imports/rules.ts';
import { plural } from '#contracts/platform/text.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { api } from '#web/lib/api.ts';
import { Banner } from '#web/ui/Banner.tsx';
import { Checkbox } from '#web/ui/Field.tsx';
import { Loaded } from '#web/ui/States.tsx';
import { isAnswered, useChoices } from './choices.ts';
import { ColumnMapping } from './ColumnMapping.tsx';
import { PreviewFrame } from './PreviewFrame.tsx';
import { Questions } from './Questions.tsx';
import { SalesFound } from './SalesFound.tsx';

const RECOGNISED: Record<SaleFormat, string> = {
  caspervend: "This looks like CasperVend's sales export.",
  marketplace: "This looks like the Marketplace's orders report.",
  other: 'Check which column holds what.',
};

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
  const [choices, choose] = useChoices<SaleChoices>(file);
  const query = useQuery({
    queryKey: ['sales preview', params, choices],
    queryFn: () => api('POST /brands/:brandId/sales-imports/:importId/preview', { params, body: choices }),
    placeholderData: keepPreviousData,
  });
  const isReady = query.data && !query.isPlaceholderData && isAnswered(query.data.preview, choices);

  return (
    <PreviewFrame
      fileName={file.file_name}
      isReady={!!isReady}
      hint="Check the dates and prices first: an import of sales cannot be undone."
      action="Import sales"
      onStart={() => api('POST /brands/:brandId/sales-imports/:importId/start', { params, body: choices })}
      onRemove={() => api('DELETE /brands/:brandId/sales-imports/:importId', { params })}
    >
      <Loaded query={query} failure="Failed to read the file.">
        {({ preview }) => (
          <>
            <Choices preview={preview} choices={choices} choose={choose} />
            {isReady && <SalesFound preview={preview} zone={choices.zone} />}
          </>
        )}
      </Loaded>
    </PreviewFrame>
  );
}
