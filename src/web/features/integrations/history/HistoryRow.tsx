import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import type { HistoryImport } from '#contracts/integrations/history/routes.ts';
import { HISTORY_LIMITS } from '#contracts/integrations/history/rules.ts';
import { formatCount } from '#contracts/platform/text.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { api } from '#web/lib/api.ts';
import { useApi } from '#web/lib/queries.ts';
import { saveFile } from '#web/lib/save-file.ts';
import { act } from '#web/ui/act.ts';
import { Button } from '#web/ui/Button.tsx';
import { Loaded, Skeleton } from '#web/ui/States.tsx';
import { toastError } from '#web/ui/toast.ts';
import { ImportStatus } from '../imports/ImportStatus.tsx';
import { Problems } from '../imports/Problems.tsx';

type Params = { brandId: number; importId: number };

const PROBLEMS_SHOWN = 20;

function UnreadRows({ params, source }: { params: Params; source: string }): ReactNode {
  const query = useApi('GET /brands/:brandId/imports/:importId', { params });
  const save = (): Promise<void> =>
    saveFile(
      `/brands/${params.brandId}/imports/${params.importId}/rejected`,
      `not-imported.${source === 'csv' ? 'csv' : 'jsonl'}`,
    ).catch((error: unknown) => toastError(error, 'Failed to download the rows'));
  return (
    <>
      <Loaded query={query} failure="Failed to load the rows." skeleton={<Skeleton rows={1} />}>
        {(answer) => (
          <Problems problems={answer.problems.slice(0, PROBLEMS_SHOWN)} total={answer.import.unreadable} />
        )}
      </Loaded>
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <Button size="sm" icon={Download} onClick={save}>
          Download these rows
        </Button>
        <p className="text-xs text-muted">
          They are kept for {HISTORY_LIMITS.rejectedDays} days, or until a customer is erased.
        </p>
      </div>
    </>
  );
}

export function HistoryRow({ file }: { file: HistoryImport }): ReactNode {
  const params = { brandId: useBrand().id, importId: file.id };
  const { status, added, known, unreadable, removed } = file;
  const stop = (): Promise<void> =>
    act({
      question: {
        title: 'Stop this import?',
        message: 'What it has added stays. Importing the file again adds only the rest.',
        action: 'Stop import',
      },
      call: () => api('DELETE /brands/:brandId/imports/:importId', { params }),
      refreshes: 'imports',
      failure: 'Failed to stop the import',
    });
  const undo = (): Promise<void> =>
    act({
      question: {
        title: 'Undo this import?',
        message:
          'The tickets, ratings, FAQs, articles and saved replies that it added are deleted for good, and settings that an archive replaced come back. What has been worked on since stays, and so do customers’ cards.',
        action: 'Undo import',
        danger: true,
      },
      call: () => api('POST /brands/:brandId/imports/:importId/undo', { params }),
      refreshes: 'imports',
      failure: 'Failed to undo the import',
    });
  const counts = [
    `${formatCount(added)} added`,
    known > 0 && `${formatCount(known)} imported before`,
    unreadable > 0 && `${formatCount(unreadable)} unreadable`,
    (removed > 0 || status === 'undone') && `${formatCount(removed)} taken out again`,
    status === 'undone' && added > removed && `${formatCount(added - removed)} left alone`,
  ];
  return (
    <ImportStatus
      file={file}
      counts={counts}
      onStop={stop}
      unreadRows={<UnreadRows params={params} source={file.source} />}
    >
      {(added > 0 || (file.source === 'archive' && file.progress > 0)) && status !== 'undone' && (
        <Button size="sm" onClick={undo}>
          Undo
        </Button>
      )}
    </ImportStatus>
  );
}
