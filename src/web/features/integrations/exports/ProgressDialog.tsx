import type { ReactNode } from 'react';
import type { ExportKind, ExportProgress } from '#contracts/integrations/exports/routes.ts';
import { formatCount, plural } from '#contracts/platform/text.ts';
import { SECOND } from '#contracts/platform/time.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { useApi } from '#web/lib/queries.ts';
import { Banner } from '#web/ui/Banner.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Actions, Dialog } from '#web/ui/Dialog.tsx';
import { Meter } from '#web/ui/Meter.tsx';
import { Loaded, Skeleton } from '#web/ui/States.tsx';

const WORDS: Record<ExportKind, { title: string; items: string }> = {
  tickets: { title: 'Export tickets', items: 'tickets' },
  archive: { title: 'Export the brand', items: 'tickets and files' },
};

const isOver = (progress?: ExportProgress): boolean =>
  progress?.state === 'finished' || progress?.state === 'failed';

function Progress({ progress, items }: { progress: ExportProgress; items: string }): ReactNode {
  const { state, written, total, missing_files } = progress;
  if (state === 'failed') {
    return (
      <Banner tone="danger" title="The download did not finish">
        It was cancelled, or the connection was lost. A viewer's built-in browser may not save files, so try
        your usual one.
      </Banner>
    );
  }
  const count = `${formatCount(written)} of ${formatCount(total)} ${items}`;
  const underWay = total === 0 ? 'Starting…' : `${count}. You can close this, and the download goes on.`;
  return (
    <>
      <Meter label="Export progress" fraction={state === 'finished' ? 1 : written / (total || 1)} />
      <p role="status" className="text-muted tabular-nums">
        {state === 'finished' ? `Done: ${count}. The file is in your browser's downloads.` : underWay}
      </p>
      {missing_files > 0 && (
        <Banner tone="warning">
          {plural(missing_files, 'image')} could not be found on this desk. See manifest.json in the archive.
        </Banner>
      )}
    </>
  );
}

interface Props {
  kind: ExportKind;
  exportId: number;
  onRetry: () => void;
  onClose: () => void;
}

export default function ProgressDialog({ kind, exportId, onRetry, onClose }: Props): ReactNode {
  const query = useApi(
    'GET /brands/:brandId/exports/:exportId',
    { params: { brandId: useBrand().id, exportId } },
    { refetchInterval: ({ state }) => !isOver(state.data?.export) && SECOND / 2 },
  );
  return (
    <Dialog open onOpenChange={onClose} title={WORDS[kind].title}>
      <div className="flex flex-col gap-3">
        <Loaded query={query} failure="Failed to follow the export" skeleton={<Skeleton rows={1} />}>
          {(answer) => <Progress progress={answer.export} items={WORDS[kind].items} />}
        </Loaded>
        <Actions>
          {query.data?.export.state === 'failed' && <Button onClick={onRetry}>Try again</Button>}
          <Button variant="primary" onClick={onClose}>
            {isOver(query.data?.export) ? 'Done' : 'Hide'}
          </Button>
        </Actions>
      </div>
    </Dialog>
  );
}
