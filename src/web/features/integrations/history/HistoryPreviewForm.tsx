import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { HistoryChoices, HistoryImport } from '#contracts/integrations/history/routes.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { api } from '#web/lib/api.ts';
import { Loaded } from '#web/ui/States.tsx';
import { isAnswered, useChoices } from '../imports/choices.ts';
import { PreviewFrame } from '../imports/PreviewFrame.tsx';
import { HistoryChoicesForm } from './HistoryChoicesForm.tsx';
import { HistoryFound } from './HistoryFound.tsx';

export function HistoryPreviewForm({ file }: { file: HistoryImport }): ReactNode {
  const params = { brandId: useBrand().id, importId: file.id };
  const [choices, choose] = useChoices<HistoryChoices>(file);
  const query = useQuery({
    queryKey: ['history preview', params, choices],
    queryFn: () => api('POST /brands/:brandId/imports/:importId/preview', { params, body: choices }),
    placeholderData: keepPreviousData,
  });
  const isReady = !!query.data && !query.isPlaceholderData && isAnswered(query.data.preview, choices);
  return (
    <PreviewFrame
      fileName={file.file_name}
      isReady={isReady}
      hint="Nobody is told, and none of it counts against your plan."
      action="Import"
      onStart={() => api('POST /brands/:brandId/imports/:importId/start', { params, body: choices })}
      onRemove={() => api('DELETE /brands/:brandId/imports/:importId', { params })}
    >
      <Loaded query={query} failure="Failed to read the file.">
        {({ preview }) => (
          <>
            <HistoryChoicesForm preview={preview} choices={choices} choose={choose} />
            {isReady && <HistoryFound preview={preview} zone={choices.zone} />}
          </>
        )}
      </Loaded>
    </PreviewFrame>
  );
}
